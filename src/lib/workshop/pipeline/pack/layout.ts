import { BASE_LOOK, REQUIRED_CLIPS } from '../../../foitin/values';
import { frameOn } from '../../fighter/ticks';
import type { Vec } from '../../puppet/vector';
import type { Clip, Note } from './clips';
import type { Footing, Render } from './pivots';
import { BORROWED, footworkOf } from './roles';

export interface Placed<R extends Render> {
  render: R;
  pivot: Vec;
}

/** A move's frames by look, the base first. Every look has as many as the base. */
export type Looks<R extends Render> = Map<string, Placed<R>[]>;

/** Finds each frame's pivot. */
export function placeClip<R extends Render>(
  { name, frames, looks }: Clip,
  renders: ReadonlyMap<string, R>,
  footing: Footing,
  note: Note,
): Looks<R> {
  const own = frames.map((path) => renders.get(path)!);
  const base = footing.pivotsOf(own, footworkOf(name)).map((pivot, index) => ({ render: own[index], pivot }));
  const placed: Looks<R> = new Map([[BASE_LOOK, base]]);
  for (const [look, paths] of looks) {
    if (paths.length !== base.length) {
      note(
        `${name}@${look} has ${paths.length} frames and ${name} has ${base.length}, so they are spread to match`,
      );
    }
    const likeBase = base.map(({ render: model, pivot }, index) => {
      const render = renders.get(paths[frameOn(index + 1, paths.length, base.length)])!;
      return { render, pivot: footing.pivotLike(render, model, pivot) };
    });
    placed.set(look, likeBase);
  }
  return placed;
}

/** Makes the clips that every fighter needs from those that are there. `still` names the one to take a frame from. */
export function addMissing<R extends Render>(moves: Map<string, Looks<R>>, still: string, note: Note): void {
  const rendered = new Map(moves);
  const taken = (from: string, pick: (frames: Placed<R>[]) => Placed<R>[]): Looks<R> =>
    new Map(Array.from(rendered.get(from)!, ([look, frames]) => [look, pick(frames)]));
  const shown = rendered
    .get(still)!
    .get(BASE_LOOK)!
    .findIndex(({ render }) => render.shape.length > 0);
  const frozen: string[] = [];

  for (const name of REQUIRED_CLIPS.filter((clip) => !rendered.has(clip))) {
    const borrowed = BORROWED.get(name);
    if (borrowed && rendered.has(borrowed.from)) {
      const { from, isBackward } = borrowed;
      moves.set(
        name,
        taken(from, (frames) => (isBackward ? frames.toReversed() : frames)),
      );
      note(`${name} is missing, so ${from} stands in for it${isBackward ? ', played backward' : ''}`);
    } else {
      moves.set(
        name,
        taken(still, (frames) => [frames[shown]]),
      );
      frozen.push(name);
    }
  }
  if (frozen.length > 0)
    note(`The first frame of ${still} stands in for what is missing: ${frozen.join(', ')}`);
}
