import type { Action } from '../game/character';
import { NEUTRAL, RIGHT, type Input } from '../game/input';
import { LIMITS } from '../game/limits';
import type { Form } from './model/form';
import { isUpright, Tag, type Frame } from './model/frame';
import { Pose, STAGE_DEPTH, STAGE_WIDTH } from './model/names';
import { BUILT_IN, canAct } from './sim/conduct';
import { ATTACK, DEFEND, JUMP, SEQUENCES } from './sim/pad';
import { hpCost, mpCost, taggedFrame } from './sim/tags';
import { playTick } from './sim/tick';
import { copyWorld, type World } from './sim/world';
import { startWorld } from './start';

/* A character's actions are found by playing: every one that is listed has been seen to come out. */

export interface Discovered {
  actions: Action[];
  /** By first frame, then by the keys that start it. */
  byStart: Map<Frame, Map<string, Action>>;
}

type Needs = NonNullable<Action['needs']>;

/** A way to start a move, before it has been tried. */
interface Attempt {
  notation: string;
  kind: Action['kind'];
  leadIn: readonly Input[];
  keys: Input;
  needs: Needs;
}

/** A move that has just started. */
interface Trail {
  /** Null for a stance that only leads to other moves. */
  action: (Action & { cancels: string[] }) | null;
  attempt: Attempt;
  world: World;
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

function rehearse(form: Form, inputs: readonly Input[], { seed = 0, settings = {} }: Needs): World {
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
  const world = rehearse(form, inputs, {});
  for (; !canAct(world.entities[0]) && inputs.length < LONGEST_WATCH; inputs.push(NEUTRAL)) {
    playTick(world, NEUTRAL, NEUTRAL);
  }
  return inputs;
}

/** The engine's own moves, each with the frame that it has to start in to count. */
function builtIns(form: Form): [number, Attempt][] {
  const attempt = (notation: string, kind: Action['kind'], inputs: Input[], needs: Needs = {}): Attempt => {
    return { notation, kind, leadIn: inputs.slice(0, -1), keys: inputs[inputs.length - 1], needs };
  };
  return [
    [Pose.punch, attempt('A', 'normal', [ATTACK], { seed: seedFor(form, Pose.punch) })],
    [Pose.otherPunch, attempt('A2', 'normal', [ATTACK], { seed: seedFor(form, Pose.otherPunch) })],
    [Pose.superPunch, attempt('sA', 'normal', [ATTACK], { settings: { superPunch: true } })],
    [Pose.runAttack, attempt('>>A', 'normal', [...RUN, ATTACK])],
    [Pose.jumpAttack, attempt('j.A', 'normal', [...jumpLeadIn(form), ATTACK])],
    [Pose.dashAttack, attempt('>>JA', 'normal', [...RUN, JUMP, ATTACK])],
    [Pose.jump, attempt('J', 'movement', [JUMP])],
    [Pose.running, attempt('>>', 'movement', RUN)],
    [Pose.dash, attempt('>>J', 'movement', [...RUN, JUMP])],
    [Pose.roll, attempt('>>D', 'movement', [...RUN, DEFEND])],
  ];
}

function notesOn(frame: Frame, trigger: string, { settings }: Needs): string {
  const isCharged = trigger !== BUILT_IN || frame.number !== Pose.superPunch;
  const notes = [
    isCharged && mpCost(frame) > 0 && `${mpCost(frame)} mp`,
    isCharged && hpCost(frame) > 0 && `${hpCost(frame)} hp`,
    settings?.health && `at ${settings.health} hp or less`,
    settings?.superPunch && 'beside a stunned opponent',
  ];
  return notes.filter(Boolean).join(', ');
}

class Search implements Discovered {
  readonly actions: Action[] = [];
  readonly byStart = new Map<Frame, Map<string, Action>>();
  private readonly notations = new Set<string>();
  private readonly trails: Trail[] = [];
  private readonly form: Form;

  constructor(form: Form) {
    this.form = form;
    for (const [number, attempt] of builtIns(form)) {
      const world = rehearse(form, [...attempt.leadIn, attempt.keys], attempt.needs);
      const { began, trigger } = world.conduct[0];
      if (began?.number === number && trigger === BUILT_IN) this.add(attempt, world);
    }
    this.tryFromStanding();
    const defend: Attempt = { notation: 'D', kind: 'movement', leadIn: [], keys: DEFEND, needs: {} };
    this.trails.push({ action: null, attempt: defend, world: rehearse(form, [DEFEND], {}) });
    // Following a trail adds more, so shorter routes to a move are found first.
    for (const trail of this.trails) this.follow(trail);
  }

  private tryFromStanding(): void {
    const { idle, rules } = this.form;
    for (const { tag, keys, notation } of TRIGGERS) {
      if (idle.tags[tag] === 0) continue;
      const limit =
        tag === Tag.hit_ja && idle.tags[tag] === rules.lastResort?.frame ? rules.lastResort.hp : null;
      const needs = limit === null ? {} : { settings: { health: limit } };
      const world = rehearse(this.form, [keys], needs);
      if (world.conduct[0].trigger === notation)
        this.add({ notation, kind: 'special', leadIn: [], keys, needs }, world);
    }
  }

  /** Lists the move that began on the world's last tick, unless it is known or only a way back to standing. */
  private add(attempt: Attempt, world: World): void {
    const { began, trigger } = world.conduct[0];
    if (!began || isUpright(began) || this.byStart.get(began)?.has(trigger)) return;
    if (this.actions.length >= LIMITS.moves) return;
    const { leadIn, keys, needs } = attempt;
    // One key can lead to different frames from different points of a move.
    const notation = this.notations.has(attempt.notation)
      ? `${attempt.notation}@${began.number}`
      : attempt.notation;
    const notes = notesOn(began, trigger, needs);
    const action = {
      move: began.move,
      notation,
      kind: attempt.kind,
      inputs: [...leadIn, keys],
      leadIn: leadIn.length,
      ...(Object.keys(needs).length > 0 && { needs }),
      cancels: [],
      traits: notes ? { notes } : {},
    };
    this.actions.push(action);
    this.notations.add(notation);
    this.byStart.set(began, (this.byStart.get(began) ?? new Map<string, Action>()).set(trigger, action));
    this.trails.push({ action, attempt: { ...attempt, notation }, world });
  }

  /** Plays a move out, and tries each tag on the first tick that offers it. */
  private follow({ action, attempt, world }: Trail): void {
    const [fighter] = world.entities;
    const inputs = [...attempt.leadIn, attempt.keys];
    for (
      let tick = 0;
      tick < LONGEST_WATCH && !isUpright(fighter.frame) && fighter.form === this.form;
      tick++
    ) {
      for (const { tag, keys, notation } of TRIGGERS) {
        const target = taggedFrame(fighter, fighter.frame.tags[tag]);
        if (!target || isUpright(target)) continue;
        if (action && !action.cancels.includes(target.move)) action.cancels.push(target.move);
        if (this.byStart.get(target)?.has(notation) || fighter.pad.held & keys) continue;

        const branch = copyWorld(world);
        playTick(branch, keys, NEUTRAL);
        if (branch.conduct[0].began !== target || branch.conduct[0].trigger !== notation) continue;
        const kind = target.threatens || target.mp > 0 ? 'special' : 'movement';
        this.add(
          {
            notation: `${attempt.notation}+${notation}`,
            kind,
            leadIn: [...inputs],
            keys,
            needs: attempt.needs,
          },
          branch,
        );
      }
      playTick(world, NEUTRAL, NEUTRAL);
      inputs.push(NEUTRAL);
    }
  }
}

export function discoverActions(form: Form): Discovered {
  const { actions, byStart } = new Search(form);
  return { actions, byStart };
}
