import { InputError } from '../game/problem';
import { gameplaySchema, type Gameplay } from './gameplay';
import { compileMove, type Move } from './move';
import { toMillis } from './units';
import { OPTIONAL_CLIPS, REQUIRED_CLIPS, STAND_INS, type Clip } from './values';

/** One way to start a move. */
export interface Binding {
  /** Its place in the kit's `bindings`. */
  index: number;
  move: Move;
  /** A bit for each button; none for a dash. */
  buttons: number;
  buttonCount: number;
  air: boolean;
  /** A normal's numpad direction, or a dash's; 0 otherwise. */
  direction: number;
  /** Empty for a normal or a dash. */
  motion: readonly number[];
  charge: number;
  window: number;
}

/** The normals of one button or chord. */
export interface NormalGroup {
  buttons: number;
  buttonCount: number;
  /** For each numpad direction, the bindings that answer to it, the most exact first. */
  byDirection: readonly (readonly Binding[])[];
}

/** What the buttons do, either on the ground or in the air. */
export interface MoveList {
  /** In the order in which they are tried. */
  commands: readonly Binding[];
  normals: readonly NormalGroup[];
}

/** A character as the simulation reads it. Distances are in thousandths of a pixel. */
export interface Kit {
  health: number;
  walkSpeed: number;
  backSpeed: number;
  jumpVelocity: number;
  jumpForward: number;
  jumpBack: number;
  gravity: number;
  pushbox: number;
  preJump: number;
  landing: number;
  scaling: readonly number[];
  meter: number;
  meterBars: number;
  looks: readonly string[];
  /** Health under this forces the last look. */
  tearBelow: number;
  bands: boolean;
  buttons: readonly string[];
  moves: readonly Move[];
  clips: Readonly<Record<Clip, Move>>;
  bindings: readonly Binding[];
  ground: MoveList;
  air: MoveList;
  forwardDash: Binding | null;
  backDash: Binding | null;
  /** Each button or chord that escapes a throw. */
  techButtons: readonly number[];
}

export const unsound = (why: string): InputError =>
  new InputError(`The character's FOITIN data is damaged: ${why}.`);

const countBits = (bits: number): number => (bits === 0 ? 0 : (bits & 1) + countBits(bits >> 1));

function parseGameplay(gameplay: unknown): Gameplay {
  const { data, error } = gameplaySchema.safeParse(gameplay);
  if (error) throw unsound(`${error.issues[0].path.join('.') || 'it'} has no valid value`);

  const named = [
    data.forwardDash,
    data.backDash,
    ...Object.values(data.clips),
    ...data.bindings.map(({ move }) => move),
    ...data.moves.flatMap((move) => [move.projectile?.move, move.grab?.move, ...move.cancels]),
  ];
  if (named.some((index = 0) => index >= data.moves.length)) throw unsound('it names a move that it lacks');
  if (data.bindings.some(({ buttons }) => buttons >> data.buttons.length)) {
    throw unsound('it names a button that it lacks');
  }
  return data;
}

function compileBindings(data: Gameplay, moves: Move[]): Binding[] {
  const dash = (move: number | undefined, direction: number): Gameplay['bindings'] =>
    move === undefined ? [] : [{ move, direction, buttons: 0, air: false, window: 0 }];
  return [...data.bindings, ...dash(data.forwardDash, 6), ...dash(data.backDash, 4)].map(
    (binding, index) => ({
      index,
      move: moves[binding.move],
      buttons: binding.buttons,
      buttonCount: countBits(binding.buttons),
      air: binding.air,
      direction: binding.direction,
      motion: binding.motion ?? [],
      charge: binding.charge ?? 0,
      window: binding.window,
    }),
  );
}

/** The exact direction, then 2 for any down direction, then the plain button. */
function groupNormals(normals: Binding[], buttons: number): NormalGroup {
  const own = normals.filter((binding) => binding.buttons === buttons);
  const byDirection = Array.from({ length: 10 }, (_, digit) =>
    [...new Set([digit, digit <= 3 ? 2 : 0, 0])].flatMap((direction) =>
      own.filter((binding) => binding.direction === direction),
    ),
  );
  return { buttons, buttonCount: countBits(buttons), byDirection };
}

function listMoves(bindings: Binding[], air: boolean): MoveList {
  const pressed = bindings.filter((binding) => binding.air === air && binding.buttons !== 0);
  const normals = pressed.filter(({ motion }) => motion.length === 0);
  const chords = [...new Set(normals.map(({ buttons }) => buttons))].sort((a, b) => a - b);
  return {
    commands: pressed
      .filter(({ motion }) => motion.length > 0)
      .sort((a, b) => b.motion.length - a.motion.length || b.buttonCount - a.buttonCount),
    normals: chords.map((buttons) => groupNormals(normals, buttons)),
  };
}

function compileClips(data: Gameplay, moves: Move[]): Record<Clip, Move> {
  const required = REQUIRED_CLIPS.map((clip, index) => [clip, moves[index]]);
  const optional = OPTIONAL_CLIPS.map((clip) => [
    clip,
    moves[data.clips[clip] ?? REQUIRED_CLIPS.indexOf(STAND_INS[clip])],
  ]);
  return Object.fromEntries([...required, ...optional]);
}

/** The buttons of the character's own plain throws, or any button for a character without one. */
function findTechButtons(data: Gameplay, bindings: Binding[]): number[] {
  const throws = bindings.filter(
    ({ move, motion, buttons }) => move.grab?.techWindow && buttons && !motion[0],
  );
  if (throws.length === 0) return data.buttons.map((_, index) => 1 << index);
  return [...new Set(throws.map(({ buttons }) => buttons))];
}

/** Throws `InputError` if the data is unsound. */
export function compileKit(gameplay: unknown): Kit {
  const data = parseGameplay(gameplay);
  const moves = data.moves.map(compileMove);
  const bindings = compileBindings(data, moves);
  const dash = (direction: number): Binding | null =>
    bindings.find((binding) => binding.buttons === 0 && binding.direction === direction) ?? null;
  return {
    health: data.health,
    walkSpeed: toMillis(data.walkSpeed),
    backSpeed: toMillis(data.backSpeed),
    jumpVelocity: toMillis(data.jumpVelocity),
    jumpForward: toMillis(data.jumpSpeed ?? data.walkSpeed),
    jumpBack: toMillis(data.jumpSpeed ?? data.backSpeed),
    gravity: toMillis(data.gravity),
    pushbox: toMillis(data.pushbox),
    preJump: data.preJump,
    landing: data.landing,
    scaling: data.scaling,
    meter: data.meter,
    meterBars: data.meterBars,
    looks: data.looks,
    // In binary 0.07 of 100 comes to a hair over 7, which would put 7 below it.
    tearBelow: Math.ceil(Number((data.tearBelow * data.health).toPrecision(14))),
    bands: data.bands,
    buttons: data.buttons,
    moves,
    clips: compileClips(data, moves),
    bindings,
    ground: listMoves(bindings, false),
    air: listMoves(bindings, true),
    forwardDash: dash(6),
    backDash: dash(4),
    techButtons: findTechButtons(data, bindings),
  };
}
