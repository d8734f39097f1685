import type { Action } from '../game/character';
import { NEUTRAL, RIGHT, type Input } from '../game/input';
import { LIMITS } from '../game/limits';
import type { Form } from './model/form';
import { Tag, type Frame } from './model/frame';
import { Pose, STAGE_DEPTH, STAGE_WIDTH } from './model/names';
import { BUILT_IN, canAct, type Conduct } from './sim/conduct';
import { ATTACK, DEFEND, JUMP, SEQUENCES } from './sim/pad';
import { hpCost, mpCost, taggedFrame } from './sim/tags';
import { playTick } from './sim/tick';
import { copyWorld, type World } from './sim/world';
import { startWorld } from './start';

/* A character's actions are found by playing: every one that is listed has been seen to come out. */

type Needs = NonNullable<Action['needs']>;

/** A way to start a move, before it has been tried. */
interface Attempt {
  notation: string;
  kind: Action['kind'];
  inputs: readonly Input[];
  needs: Needs;
}

/** An action, and how the simulation tells that it has begun. */
interface Route {
  action: Action & { cancels: string[] };
  frame: Frame;
  trigger: string;
  /** The move that it follows up, if it is a follow-up. */
  parent: Route | null;
}

/** The keys of each tag. A sequence's three go down together, which works whatever was pressed before. */
const TRIGGERS = [
  { tag: Tag.hit_a, keys: ATTACK, notation: 'A' },
  { tag: Tag.hit_j, keys: JUMP, notation: 'J' },
  { tag: Tag.hit_d, keys: DEFEND, notation: 'D' },
  ...SEQUENCES.filter(({ facing }) => facing !== -1).map(({ tag, middle, last, notation }) => {
    return { tag, keys: DEFEND | middle | last, notation };
  }),
];

const RUN = [RIGHT, NEUTRAL, RIGHT];

/** How long a move is watched for tags, which bounds the search through one that loops. */
const LONGEST_WATCH = 150;
const SEEDS_TRIED = 32;

function rehearse(form: Form, inputs: readonly Input[], { seed = 0, settings = {} }: Needs = {}): World {
  const world = startWorld([form, form], {
    starts: [
      { x: STAGE_WIDTH / 4, z: 0, facing: 1, settings },
      { x: STAGE_WIDTH, z: STAGE_DEPTH, facing: -1, settings: {} },
    ],
    settings: {},
    objects: [],
    seed,
  });
  for (const input of inputs) playTick(world, input, NEUTRAL);
  return world;
}

function seedFor(form: Form, punch: number): number {
  const seeds = Array.from({ length: SEEDS_TRIED }, (_, seed) => seed);
  return seeds.find((seed) => rehearse(form, [ATTACK], { seed }).conduct[0].began?.number === punch) ?? 0;
}

/** The keys of a jump, up to the tick on which the fighter can attack. */
function jumpLeadIn(form: Form): Input[] {
  const inputs = [JUMP];
  const world = rehearse(form, inputs);
  for (; !canAct(world.entities[0]) && inputs.length < LONGEST_WATCH; inputs.push(NEUTRAL)) {
    playTick(world, NEUTRAL, NEUTRAL);
  }
  return inputs;
}

/** The engine's own moves, each with the frame that it has to start in to count. */
const builtIns = (form: Form): [number, string, Action['kind'], Input[], Needs?][] => [
  [Pose.punch, 'A', 'normal', [ATTACK], { seed: seedFor(form, Pose.punch) }],
  [Pose.otherPunch, 'A2', 'normal', [ATTACK], { seed: seedFor(form, Pose.otherPunch) }],
  [Pose.superPunch, 'sA', 'normal', [ATTACK], { settings: { superPunch: true } }],
  [Pose.runAttack, '>>A', 'normal', [...RUN, ATTACK]],
  [Pose.jumpAttack, 'j.A', 'normal', [...jumpLeadIn(form), ATTACK]],
  [Pose.dashAttack, '>>JA', 'normal', [...RUN, JUMP, ATTACK]],
  [Pose.jump, 'J', 'movement', [JUMP]],
  [Pose.running, '>>', 'movement', RUN],
  [Pose.dash, '>>J', 'movement', [...RUN, JUMP]],
  [Pose.roll, '>>D', 'movement', [...RUN, DEFEND]],
  [Pose.defend, 'D', 'movement', [DEFEND]],
];

function notesOn(frame: Frame, trigger: string, { settings }: Needs): string {
  const isSuperPunch = trigger === BUILT_IN && frame.number === Pose.superPunch;
  const notes = [
    !isSuperPunch && mpCost(frame) > 0 && `${mpCost(frame)} mp`,
    !isSuperPunch && hpCost(frame) > 0 && `${hpCost(frame)} hp`,
    settings?.health && `at ${settings.health} hp or less`,
    isSuperPunch && 'beside a stunned opponent',
  ];
  return notes.filter(Boolean).join(', ');
}

const passesThrough = (route: Route | null, earlier: Route): boolean =>
  route !== null && (route === earlier || passesThrough(route.parent, earlier));

export class Movelist {
  readonly actions: Action[] = [];
  readonly #form: Form;
  readonly #routes = new Map<Frame, Route[]>();
  readonly #notations = new Set<string>();
  /** Moves still to be played out, each with the world on its first tick. */
  readonly #trails: [Route, World][] = [];

  constructor(form: Form) {
    this.#form = form;
    for (const [number, notation, kind, inputs, needs = {}] of builtIns(form)) {
      const world = rehearse(form, inputs, needs);
      const { began, trigger } = world.conduct[0];
      if (began?.number === number && trigger === BUILT_IN)
        this.#add({ notation, kind, inputs, needs }, world, null);
    }
    this.#trySpecials();
    // Following a trail adds more, so shorter routes to a move are found first.
    for (const [route, world] of this.#trails) this.#follow(route, world);
    this.#trails.length = 0;
  }

  /** The action that began on the tick just played. */
  started({ began, trigger, interrupted }: Conduct): Action | null {
    if (!began) return null;
    const routes = this.#routesTo(began, trigger);
    return (routes.find(({ parent }) => parent?.action.move === interrupted) ?? routes[0])?.action ?? null;
  }

  #routesTo(frame: Frame, trigger: string): Route[] {
    return this.#routes.get(frame)?.filter((route) => route.trigger === trigger) ?? [];
  }

  #trySpecials(): void {
    const { idle, rules } = this.#form;
    for (const { tag, keys, notation } of TRIGGERS) {
      if (idle.tags[tag] === 0) continue;
      const limit =
        tag === Tag.hit_ja && idle.tags[tag] === rules.lastResort?.frame ? rules.lastResort.hp : null;
      const needs = limit === null ? {} : { settings: { health: limit } };
      const world = rehearse(this.#form, [keys], needs);
      if (world.conduct[0].trigger === notation)
        this.#add({ notation, kind: 'special', inputs: [keys], needs }, world, null);
    }
  }

  /** Lists the move that began on the world's last tick, unless it was only a way back to standing. */
  #add(attempt: Attempt, world: World, parent: Route | null): void {
    const { began: frame, trigger, phase } = world.conduct[0];
    const cameToNothing = phase === 'free' && world.entities[0].frame.isUpright;
    if (!frame || cameToNothing || this.actions.length >= LIMITS.moves) return;
    const { kind, inputs, needs } = attempt;
    const notes = notesOn(frame, trigger, needs);
    const known: Route | undefined = this.#routesTo(frame, trigger)[0];
    const action = {
      move: frame.move,
      // One key can lead to different frames from different points of a move.
      notation: attempt.notation + (this.#notations.has(attempt.notation) ? `@${frame.number}` : ''),
      kind,
      inputs,
      leadIn: inputs.length - 1,
      ...(Object.keys(needs).length > 0 && { needs }),
      cancels: known?.action.cancels ?? [],
      traits: notes ? { notes } : {},
    };
    const route = { action, frame, trigger, parent };
    if (!known) this.#trails.push([route, world]);
    this.actions.push(action);
    this.#notations.add(action.notation);
    this.#routes.set(frame, [...(this.#routes.get(frame) ?? []), route]);
  }

  /** A follow-up is no action of its own if the same keys give it from standing, or earlier in the same string. */
  #isNew(parent: Route, target: Frame, trigger: string): boolean {
    return this.#routesTo(target, trigger).every(
      (known) => known.parent && known.parent.frame !== parent.frame && !passesThrough(parent, known),
    );
  }

  /** Plays a move out, and tries each tag on the first tick that offers it. */
  #follow(route: Route, world: World): void {
    const { action } = route;
    const [fighter] = world.entities;
    const inputs = [...action.inputs];
    for (
      let tick = 0;
      tick < LONGEST_WATCH && !fighter.frame.isUpright && fighter.form === this.#form;
      tick++
    ) {
      for (const { tag, keys, notation } of TRIGGERS) {
        const target = taggedFrame(fighter, fighter.frame.tags[tag]);
        if (!target || target.isUpright) continue;
        if (!action.cancels.includes(target.move)) action.cancels.push(target.move);
        if (fighter.pad.held & keys || !this.#isNew(route, target, notation)) continue;

        const branch = copyWorld(world);
        playTick(branch, keys, NEUTRAL);
        if (branch.conduct[0].began !== target || branch.conduct[0].trigger !== notation) continue;
        const kind = target.threatens || target.mp > 0 ? 'special' : 'movement';
        const attempt = {
          notation: `${action.notation}+${notation}`,
          inputs: [...inputs, keys],
          needs: action.needs ?? {},
        };
        this.#add({ ...attempt, kind }, branch, route);
      }
      playTick(world, NEUTRAL, NEUTRAL);
      inputs.push(NEUTRAL);
    }
  }
}
