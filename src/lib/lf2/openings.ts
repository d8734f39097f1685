import type { Action } from '../game/character';
import { NEUTRAL, RIGHT, type Input } from '../game/input';
import { ObjectType } from './files/data';
import type { Form } from './model/form';
import { Tag, type Frame } from './model/frame';
import { Pose, STAGE_DEPTH, STAGE_WIDTH } from './model/names';
import { BUILT_IN, canAct } from './sim/conduct';
import { NOBODY, type Entity } from './sim/entity';
import { ATTACK, DEFEND, JUMP, SEQUENCES } from './sim/pad';
import { playTick } from './sim/tick';
import type { World } from './sim/world';
import { startWorld } from './start';

/* The ways to start a move that is no follow-up. Only playing them says which a character has. */

export type Needs = NonNullable<Action['needs']>;

/** A way to start a move, before it has been tried. */
export interface Attempt {
  notation: string;
  kind: Action['kind'];
  inputs: readonly Input[];
  needs: Needs;
}

export interface Opening extends Attempt {
  /** What has to begin it for it to count: a tag's keys, or else the engine itself, in the frame `pose`. */
  trigger: string;
  pose?: number;
}

/** The keys of each tag. A sequence's three go down together, which works whatever was pressed before. */
export const TRIGGERS = [
  { tag: Tag.hit_a, keys: ATTACK, notation: 'A' },
  { tag: Tag.hit_j, keys: JUMP, notation: 'J' },
  { tag: Tag.hit_d, keys: DEFEND, notation: 'D' },
  ...SEQUENCES.filter(({ facing }) => facing !== -1).map(({ tag, middle, last, notation }) => {
    return { tag, keys: DEFEND | middle | last, notation };
  }),
];

const RUN = [RIGHT, NEUTRAL, RIGHT];

/** How long a move is watched, which bounds the search through one that loops. */
export const LONGEST_WATCH = 150;
const SEEDS_TRIED = 32;
/** How far away an opponent waits to be grabbed, in pixels: beyond point-blank, so that the walk suits any body. */
const GRAB_DISTANCE = 70;

/** The opponent is far out of the way, unless the move needs them. */
export function rehearse(form: Form, inputs: readonly Input[], needs: Needs = {}): World {
  const { seed = 0, settings = {}, prop, opponent } = needs;
  const x = STAGE_WIDTH / 4;
  const away = opponent ? { x: x + GRAB_DISTANCE, z: 0 } : { x: STAGE_WIDTH, z: STAGE_DEPTH };
  const world = startWorld([form, form], {
    starts: [
      { x, z: 0, facing: 1, settings },
      { ...away, facing: -1, settings: opponent ?? {} },
    ],
    settings: {},
    objects: prop === undefined ? [] : [{ id: prop, x, y: 0, z: 0 }],
    seed,
  });
  for (const input of inputs) playTick(world, input, NEUTRAL);
  return world;
}

/** A fighter led into position, and the inputs that do it. */
interface LeadIn {
  inputs: Input[];
  fighter: Entity;
}

/** Plays `keys`, and then holds `held` until the fighter is ready. */
function leadIn(
  form: Form,
  keys: readonly Input[],
  needs: Needs,
  isReady = canAct,
  held: Input = NEUTRAL,
): LeadIn {
  const inputs = [...keys];
  const world = rehearse(form, inputs, needs);
  const [fighter] = world.entities;
  for (; !isReady(fighter) && inputs.length < LONGEST_WATCH; inputs.push(held))
    playTick(world, held, NEUTRAL);
  return { inputs, fighter };
}

function builtIn(
  pose: number,
  notation: string,
  kind: Action['kind'],
  inputs: Input[],
  needs: Needs = {},
): Opening {
  return { notation, kind, inputs, needs, trigger: BUILT_IN, pose };
}

/** One of two attacks that the game picks between at random, with a seed that picks it. */
function seeded(form: Form, pose: number, notation: string, inputs: Input[], needs: Needs = {}): Opening {
  const seeds = Array.from({ length: SEEDS_TRIED }, (_, seed) => seed);
  const seed = seeds.find(
    (seed) => rehearse(form, inputs, { ...needs, seed }).conduct[0].began?.number === pose,
  );
  return builtIn(pose, notation, 'normal', inputs, { ...needs, seed: seed ?? 0 });
}

const tagsOf = ({ tags }: Frame): typeof TRIGGERS => TRIGGERS.filter(({ tag }) => tags[tag] !== 0);

function specials({ idle, rules: { lastResort } }: Form): Opening[] {
  return tagsOf(idle).map(({ tag, keys, notation }) => {
    const isLastResort = tag === Tag.hit_ja && idle.tags[tag] === lastResort?.frame;
    const needs = isLastResort ? { settings: { health: lastResort.hp } } : {};
    return { notation, kind: 'special', inputs: [keys], needs, trigger: notation };
  });
}

export const emptyHanded = (form: Form): Opening[] => [
  seeded(form, Pose.punch, 'A', [ATTACK]),
  seeded(form, Pose.otherPunch, 'A2', [ATTACK]),
  builtIn(Pose.superPunch, 'sA', 'normal', [ATTACK], { settings: { superPunch: true } }),
  builtIn(Pose.runAttack, '>>A', 'normal', [...RUN, ATTACK]),
  builtIn(Pose.jumpAttack, 'j.A', 'normal', [...leadIn(form, [JUMP], {}).inputs, ATTACK]),
  builtIn(Pose.dashAttack, '>>JA', 'normal', [...RUN, JUMP, ATTACK]),
  builtIn(Pose.jump, 'J', 'movement', [JUMP]),
  builtIn(Pose.running, '>>', 'movement', RUN),
  builtIn(Pose.dash, '>>J', 'movement', [...RUN, JUMP]),
  builtIn(Pose.roll, '>>D', 'movement', [...RUN, DEFEND]),
  builtIn(Pose.defend, 'D', 'movement', [DEFEND]),
  ...specials(form),
];

/** Each starts by walking into a dizzy opponent. */
function fromGrab(form: Form): Opening[] {
  const needs = { opponent: { frame: Pose.stunned } };
  const answers = ({ captive, frame: { hold, hasTags } }: Entity): boolean =>
    captive !== NOBODY && (hasTags || Boolean(hold?.aaction || hold?.taction || hold?.jaction));
  const { inputs, fighter } = leadIn(form, [], needs, answers, RIGHT);
  const { hold } = fighter.frame;
  if (!hold || !answers(fighter)) return [];
  const after = (keys: Input): Input[] => [...inputs, NEUTRAL, keys];
  const actions = [
    [hold.aaction, 'A', ATTACK],
    [hold.taction, '>A', RIGHT | ATTACK],
    [hold.jaction, 'J', JUMP],
  ] as const;
  return [
    ...actions
      .filter(([action]) => action !== 0)
      .map(([action, name, keys]) => builtIn(Math.abs(action), `grab ${name}`, 'throw', after(keys), needs)),
    ...tagsOf(fighter.frame).map(({ keys, notation }): Opening => {
      return { notation: `grab ${notation}`, kind: 'throw', inputs: after(keys), needs, trigger: notation };
    }),
  ];
}

/** Each starts by picking up the game's first weapon of a type. */
function withWeapons(form: Form): Opening[] {
  function using(
    type: ObjectType,
    list: (picked: Input[], jumped: Input[], needs: Needs) => Opening[],
  ): Opening[] {
    const ids = [...form.pack.values()].filter((object) => object.type === type).map(({ id }) => id);
    if (ids.length === 0) return [];
    const needs = { prop: Math.min(...ids) };
    const { inputs, fighter } = leadIn(form, [ATTACK], needs);
    return fighter.weapon === NOBODY
      ? []
      : list(inputs, leadIn(form, [...inputs, JUMP], needs).inputs, needs);
  }
  return [
    ...using(ObjectType.lightWeapon, (picked, jumped, needs) => [
      seeded(form, Pose.swing, 'weapon A', [...picked, ATTACK], needs),
      seeded(form, Pose.otherSwing, 'weapon A2', [...picked, ATTACK], needs),
      builtIn(Pose.runSwing, 'weapon >>A', 'normal', [...picked, ...RUN, ATTACK], needs),
      builtIn(Pose.jumpSwing, 'weapon j.A', 'normal', [...jumped, ATTACK], needs),
      builtIn(Pose.dashSwing, 'weapon >>JA', 'normal', [...picked, ...RUN, JUMP, ATTACK], needs),
    ]),
    ...using(ObjectType.thrownWeapon, (picked, jumped, needs) => [
      builtIn(Pose.lightThrow, 'ball A', 'normal', [...picked, ATTACK], needs),
      builtIn(Pose.airThrow, 'ball j.A', 'normal', [...jumped, ATTACK], needs),
    ]),
    ...using(ObjectType.heavyWeapon, (picked, _, needs) => [
      builtIn(Pose.heavyThrow, 'heavy A', 'normal', [...picked, ATTACK], needs),
    ]),
  ];
}

export const holding = (form: Form): Opening[] => [...fromGrab(form), ...withWeapons(form)];
