import { ObjectType } from './files/data';
import type { Form } from './model/form';
import { Tag, type Frame, type Reach } from './model/frame';
import { BallPose, Fall, ItrKind, Next, Pose, State } from './model/names';
import { GET_UP_BLINK } from './sim/clock';
import { COPY_FORM } from './sim/grabs';
import { TELEPORT_PERIOD } from './sim/special-states';
import { taggedFrame } from './sim/tags';
import { WEAK_FALL } from './sim/touches';
import { HP_PERIOD, MP_PERIOD } from './sim/vitals';

/** What a fighter's data, and that of all it can bring into play, lets a search assume. When in doubt, nothing. */
export interface Outlook {
  /** After how many ticks the rules that go by the world's tick come round, those for health aside. */
  tickCycle: number;
  /** Whether a fighter with more mp can do all that one with less can. */
  isMpAlwaysWelcome: boolean;
  /** The frames from which something may come that can touch a falling body. */
  juggling: ReadonlySet<Frame>;
  /** The lying frames from which a fighter cannot be touched before it can act. */
  sheltered: ReadonlySet<Frame>;
  /** Whether every fall goes on until it ends in one of those. */
  fallsToShelter: boolean;
}

const SINGLE_KEYS = [Tag.hit_a, Tag.hit_d, Tag.hit_j];
const LANDINGS = [Pose.standing, Pose.airborne, Pose.crouch, Pose.landing];
const LYING = [Pose.lyingOnBack, Pose.lyingOnFront];

const framesOf = ({ frames }: Form): Frame[] => frames.filter((frame) => frame !== undefined);

const nextOf = (form: Form, frame: Frame): Frame =>
  frame.next === Next.stay ? frame : (form.frames[Math.abs(frame.next)] ?? form.idle);

const floats = ({ kind }: Reach): boolean => kind === ItrKind.float || kind === ItrKind.keepFloating;

function tickCycleOf(frames: readonly Frame[]): number {
  if (frames.some(({ reaches }) => reaches.some(floats))) return HP_PERIOD;
  const teleports = frames.some(
    ({ state }) => state === State.teleportToEnemy || state === State.teleportToAlly,
  );
  return teleports ? MP_PERIOD * TELEPORT_PERIOD : MP_PERIOD;
}

/** Running out ends a move that drains mp sooner, and leaves a key to the engine where a tag would take it. */
function gainsByLackOfMp(form: Form): boolean {
  const frames = framesOf(form);
  if (frames.some(({ mp, hold }) => mp < 0 || hold?.throwinjury === COPY_FORM)) return true;
  const poses = Object.values(Pose).flatMap(
    (number) => (number < Pose.ownFormAgain && form.frames[number]) || [],
  );
  const engines = new Set([...poses, ...frames.filter(({ answers }) => answers !== 'never')]);
  for (const frame of engines) engines.add(nextOf(form, frame));
  return [...engines].some(({ tags }) => SINGLE_KEYS.some((tag) => taggedFrame({ form }, tags[tag])?.mp));
}

const changesForm = (state: number): boolean =>
  (state >= State.firstBecome && state <= State.lastBecome) ||
  [State.takeCopiedForm, State.unarmour, State.shedArmour].some((each) => each === state);

/** Weapons, summons, chasers and whatever changes form are not followed any further. */
function mayJuggleByItself(form: Form, frame: Frame): boolean {
  const { reaches, opoint, state, tags } = frame;
  if (reaches.some((reach) => reach.itr.fall > WEAK_FALL && reach.kind !== ItrKind.thrownBody)) return true;
  if (reaches.some(floats) || changesForm(state)) return true;
  if (opoint && form.pack.get(opoint.oid)?.isCharacter) return true;
  if (!form.isCharacter) return form.isWeapon || tags[Tag.hit_Fa] !== 0 || form.rules.freezable;
  // The move can be cancelled into another.
  return !frame.isUpright && (frame.hasTags || (frame.answers !== 'never' && frame.number !== Pose.airborne));
}

/** The frames that can follow with no key pressed, by time, by landing or by being hit. */
function sequelsOf(form: Form, frame: Frame): (Frame | undefined)[] {
  const { opoint, tags, state } = frame;
  const numbers: number[] = [];
  if (form.isCharacter) numbers.push(...LANDINGS, ...(state === State.ownLanding ? [Pose.ownLanding] : []));
  else if (form.type === ObjectType.projectile) numbers.push(...Object.values(BallPose), tags[Tag.hit_d]);
  return [
    nextOf(form, frame),
    opoint ? form.pack.get(opoint.oid)?.frames[opoint.action] : undefined,
    ...numbers.map((number) => form.frames[number]),
  ];
}

function jugglingIn(forms: readonly Form[]): Set<Frame> {
  const leadingTo = new Map<Frame | undefined, Frame[]>();
  const juggling = new Set<Frame>();
  for (const form of forms) {
    for (const frame of framesOf(form)) {
      if (mayJuggleByItself(form, frame)) juggling.add(frame);
      else
        for (const sequel of sequelsOf(form, frame))
          if (!leadingTo.get(sequel)?.push(frame)) leadingTo.set(sequel, [frame]);
    }
  }
  for (const frame of juggling) leadingTo.get(frame)?.forEach((earlier) => juggling.add(earlier));
  return juggling;
}

const isInert = (frame: Frame): boolean => !frame.hasVelocity && !frame.hasTags && frame.opoint === null;

/** Lying has no body, and getting up is over before its blinking is. */
function isSheltered(form: Form, lying: Frame): boolean {
  if (lying.state !== State.lying || lying.bodies.length > 0 || !isInert(lying)) return false;
  let ticks = 0;
  for (let frame = nextOf(form, lying); frame.answers !== 'always'; frame = nextOf(form, frame)) {
    ticks += Math.max(frame.wait, 0) + 1;
    if (ticks >= GET_UP_BLINK || frame.state !== State.other || frame.isSpecial || !isInert(frame))
      return false;
  }
  return true;
}

function fallsToShelter(form: Form): boolean {
  const series = [Pose.fallBackward, Pose.fallForward].flatMap((first) =>
    Object.values(Fall).map((place) => form.frames[first + place]),
  );
  const lasts = (frame: Frame | undefined): boolean =>
    frame?.state === State.falling && nextOf(form, frame).state === State.falling && !frame.hasTags;
  return (
    [...series, ...framesOf(form).filter(({ state }) => state === State.falling)].every(lasts) &&
    LYING.every((number) => form.frames[number] && isSheltered(form, form.frames[number]))
  );
}

const outlooks = new WeakMap<Form, Outlook>();

export function outlookOf(fighter: Form): Outlook {
  let outlook = outlooks.get(fighter);
  if (!outlook) {
    const forms = [...fighter.pack.values()];
    outlook = {
      tickCycle: tickCycleOf(forms.flatMap(framesOf)),
      isMpAlwaysWelcome: !forms.some((form) => form.isCharacter && gainsByLackOfMp(form)),
      juggling: jugglingIn(forms),
      sheltered: new Set(framesOf(fighter).filter((frame) => isSheltered(fighter, frame))),
      fallsToShelter: fallsToShelter(fighter),
    };
    outlooks.set(fighter, outlook);
  }
  return outlook;
}
