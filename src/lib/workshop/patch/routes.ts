import { findLinks, findPunishes } from '../../analysis/questions';
import type { Work } from '../../lab/combo/work';
import { answering, onceEach } from '../progress';

/** Two moves that combo, or a reply to a blocked move. */
export interface Route {
  notation: string;
  /** For a punish, the input of the move that was blocked. */
  blocked?: string;
  /** On how many ticks it can begin. */
  window: number;
}

export interface RouteChanges {
  gained: Route[];
  lost: Route[];
  /** Those that still work, with another window. */
  retimed: (Route & { windowBefore: number })[];
}

export const linksOf = onceEach(function* (character): Work<Route[]> {
  const { rows } = yield* answering(findLinks([character, character]));
  return rows.flatMap(({ links }) => links.map(({ notation, window }) => ({ notation, window })));
});

export const punishesOf = onceEach(function* (character): Work<Route[]> {
  const { rows } = yield* answering(findPunishes([character, character]));
  return rows.flatMap(({ move, punishes }) =>
    punishes.map(({ reply, window }) => ({ notation: reply.notation, blocked: move.notation, window })),
  );
});

const byKey = (routes: Route[]): Map<string, Route> =>
  new Map(routes.map((route) => [JSON.stringify([route.blocked, route.notation]), route]));

export function compareRoutes(before: Route[], after: Route[]): RouteChanges {
  const [was, is] = [byKey(before), byKey(after)];
  return {
    gained: [...is].flatMap(([key, route]) => (was.has(key) ? [] : route)),
    lost: [...was].flatMap(([key, route]) => (is.has(key) ? [] : route)),
    retimed: [...is].flatMap(([key, route]) => {
      const windowBefore = was.get(key)?.window ?? route.window;
      return windowBefore === route.window ? [] : { ...route, windowBefore };
    }),
  };
}
