import { ObjectType, type Header } from '../../lib/lf2/files/data';
import { BUILDS, type Build } from '../../lib/workshop/puppet/build';
import { drawFigure } from '../../lib/workshop/puppet/draw';
import { shaded } from '../../lib/workshop/puppet/palette';
import { rig } from '../../lib/workshop/puppet/skeleton';
import { framesOf, type Actor, type Run } from './actor';
import { grabRuns, normalRuns, weaponRuns, type Normals } from './attacks';
import type { PackObject, Picture, Tags } from './model';
import { movementRuns } from './movement';
import { reactionRuns } from './reactions';

/** As tall as the game's own fighters, with limbs long enough to reach as far. */
export const BUILD: Build = { ...BUILDS.chibi, scale: 0.25, head: 1.6, arms: 0.92, legs: 0.72 };

const CELL = { w: 109, h: 99, centerx: 52, centery: 90 };

/** How much of the figure a portrait shows, in pixels each way. */
const PORTRAIT_SPAN = 38;

function portraitOf({ build, look, stance }: Actor): Picture {
  // Drawn large and scaled down, so that the outline is fine.
  const zoom = 1 / build.scale;
  const figure = rig({ ...build, scale: 1 }, { ...stance, nearHand: [20, -70], farHand: [40, -60] });
  const span = PORTRAIT_SPAN * zoom;
  const [x, y] = figure.joints.head;
  return (pen) => {
    pen.fillStyle = shaded(look.palette.main, 0.6);
    pen.fillRect(0, 0, 1, 1);
    pen.scale(1 / span, 1 / span);
    pen.translate(span * 0.54 - x, span * 0.48 - y);
    drawFigure(pen, figure, look);
  };
}

interface Design {
  id: number;
  name: string;
  actor: Actor;
  header: Partial<Header>;
  normals: Normals;
  /** By the hit tag that starts each. */
  specials: Partial<Record<keyof Tags, Run>>;
}

export function fighterOf({ id, name, actor, header, normals, specials }: Design): PackObject {
  const tags = Object.fromEntries(Object.entries(specials).map(([tag, [first]]) => [tag, first]));
  const runs = [
    ...movementRuns(actor, tags),
    ...reactionRuns(),
    ...normalRuns(actor, normals),
    ...grabRuns(actor),
    ...weaponRuns(actor),
    ...Object.values(specials),
  ];
  const frames = framesOf(actor, runs).sort((a, b) => a.number - b.number);
  return { id, type: ObjectType.character, name, cell: CELL, header, portrait: portraitOf(actor), frames };
}
