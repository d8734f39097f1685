import { ObjectType } from '../files/data';
import type { Form } from './form';
import { Tag, type Frame } from './frame';
import { Chase, Next, OPOINT_IN_HAND, State } from './names';

const HOSTILE_LAUNCHERS: readonly number[] = [
  Chase.launchDevils,
  Chase.launchBats,
  Chase.launchDisaster,
  Chase.erupt,
  Chase.launchSkull,
];

function isThreatItself(form: Form, { strikes, wpoint, tags }: Frame): boolean {
  if (strikes) return true;
  if (form.isCharacter) return wpoint !== null && (wpoint.attacking > 0 || wpoint.dvx !== 0);
  return HOSTILE_LAUNCHERS.includes(tags[Tag.hit_Fa]);
}

/** The first frame of what a frame's opoint lets loose. */
export function releasedBy(form: Form, { opoint }: Frame): Frame | undefined {
  if (!opoint || opoint.kind === OPOINT_IN_HAND) return undefined;
  return form.pack.get(opoint.oid)?.frames[opoint.action];
}

/** The frames that follow from this one with no key pressed. */
function sequels(form: Form, frame: Frame): (Frame | undefined)[] {
  const next = Math.abs(frame.next);
  const found = [releasedBy(form, frame)];
  if (next === Next.idle) found.push(form.isCharacter ? undefined : form.idle);
  else if (next !== Next.stay) found.push(form.frames[next]);
  if (form.type === ObjectType.projectile && frame.tags[Tag.hit_a] > 0) {
    found.push(form.frames[frame.tags[Tag.hit_d]]);
  }
  return found;
}

/** A character's move is over once it is back on its feet or knocked off them. */
const endsMove = (form: Form, frame: Frame): boolean =>
  form.isCharacter && (frame.isUpright || frame.state === State.falling);

/** Sets `threatens`, which tells an attack's startup from other movement, and a live shot from a spent one. */
export function markThreats(pack: Form['pack']): void {
  const leadingTo = new Map<Frame, Frame[]>();
  const threats = new Set<Frame>();
  for (const form of pack.values()) {
    for (const frame of form.frames) {
      if (!frame || endsMove(form, frame)) continue;
      if (isThreatItself(form, frame)) threats.add(frame);
      for (const sequel of sequels(form, frame)) {
        if (sequel && !leadingTo.get(sequel)?.push(frame)) leadingTo.set(sequel, [frame]);
      }
    }
  }
  // A set's iterator also visits what is added along the way.
  for (const frame of threats) {
    frame.threatens = true;
    leadingTo.get(frame)?.forEach((earlier) => threats.add(earlier));
  }
}
