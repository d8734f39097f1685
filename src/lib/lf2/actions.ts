import type { Action } from '../game/character';
import { NEUTRAL } from '../game/input';
import { LIMITS } from '../game/limits';
import type { Form } from './model/form';
import type { Frame } from './model/frame';
import { Pose } from './model/names';
import { LONGEST_WATCH, rehearse, TRIGGERS, type Attempt, type Needs, type Opening } from './openings';
import { BUILT_IN, type Conduct } from './sim/conduct';
import { hpCost, mpCost, taggedFrame } from './sim/tags';
import { playTick } from './sim/tick';
import { copyWorld, loadOf, type World } from './sim/world';

/* A character's actions are found by playing: every one that is listed has been seen to come out. */

/** An action, and how the simulation tells that it has begun. */
interface Route {
  action: Action & { cancels: string[] };
  /** The keys that interrupt it, and where each leads. */
  exits: { trigger: string; target: Frame }[];
  frame: Frame;
  trigger: string;
  /** The move that it follows up, if it is a follow-up. */
  parent: Route | null;
}

function notesOn({ pack }: Form, frame: Frame, trigger: string, { settings, prop }: Needs): string {
  const isSuperPunch = trigger === BUILT_IN && frame.number === Pose.superPunch;
  const notes = [
    !isSuperPunch && mpCost(frame) > 0 && `${mpCost(frame)} mp`,
    !isSuperPunch && hpCost(frame) > 0 && `${hpCost(frame)} hp`,
    settings?.health && `at ${settings.health} hp or less`,
    isSuperPunch && 'beside a stunned opponent',
    prop !== undefined && `with ${pack.get(prop)!.art?.name ?? 'the weapon'} (id ${prop})`,
  ];
  return notes.filter(Boolean).join(', ');
}

const passesThrough = (route: Route | null, earlier: Route): boolean =>
  route !== null && (route === earlier || passesThrough(route.parent, earlier));

export class Movelist {
  readonly actions: Action[] = [];
  readonly #form: Form;
  readonly #base: Movelist | undefined;
  readonly #routes = new Map<Frame, Route[]>();
  readonly #firstFrames = new Map<Action, Frame>();
  readonly #notations = new Set<string>();
  /** Moves still to be played out, each with the world on its first tick. */
  readonly #trails: [Route, World][] = [];
  /** Data that fills the stage would take hours to play out, so the search for follow-ups ends when this does. */
  #loadLeft: number = LIMITS.lookAheadLoad;

  /** With a `base`, whose moves are known but not listed again, it lists only the openings and no follow-ups. */
  constructor(form: Form, openings: readonly Opening[], base?: Movelist) {
    this.#form = form;
    this.#base = base;
    for (const opening of openings) {
      const world = rehearse(form, opening.inputs, opening.needs);
      const { began, trigger } = world.conduct[0];
      if (trigger === opening.trigger && (opening.pose ?? began?.number) === began?.number)
        this.#add(opening, world, null);
    }
    // Following a trail adds more, so shorter routes to a move are found first.
    for (const [route, world] of this.#trails) this.#follow(route, world);
    this.#trails.length = 0;
    for (const route of [...this.#routes.values()].flat())
      route.action.cancelInputs = this.#inputsOutOf(route);
  }

  /** The action that began on the tick just played. */
  started({ began, trigger, interrupted }: Conduct): Action | null {
    if (!began) return null;
    const routes = this.#routesTo(began, trigger);
    return (routes.find(({ parent }) => parent?.action.move === interrupted) ?? routes[0])?.action ?? null;
  }

  firstFrameOf(action: Action): Frame {
    return this.#firstFrames.get(action)!;
  }

  /** Other keys may lead to the same frames from elsewhere, so an exit goes by its own follow-up or by its keys. */
  #inputsOutOf({ exits, frame }: Route): string[] {
    const inputs = exits.map(
      ({ target, trigger }) =>
        this.#routesTo(target, trigger).find(({ parent }) => parent?.frame === frame)?.action.notation ??
        trigger,
    );
    return [...new Set(inputs)];
  }

  #routesTo(frame: Frame, trigger: string): Route[] {
    const routes = this.#routes.get(frame)?.filter((route) => route.trigger === trigger) ?? [];
    return this.#base ? [...routes, ...this.#base.#routesTo(frame, trigger)] : routes;
  }

  /** Lists the move that began on the world's last tick, unless it was only a way back to standing. */
  #add(attempt: Attempt, world: World, parent: Route | null): void {
    const { began: frame, trigger, phase } = world.conduct[0];
    const cameToNothing = phase === 'free' && world.entities[0].frame.isUpright;
    if (!frame || cameToNothing || this.actions.length >= LIMITS.moves) return;
    const { kind, inputs, needs } = attempt;
    const notes = notesOn(this.#form, frame, trigger, needs);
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
    const route = { action, exits: known?.exits ?? [], frame, trigger, parent };
    if (!known) this.#trails.push([route, world]);
    this.actions.push(action);
    this.#firstFrames.set(action, frame);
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
    const { action, exits } = route;
    const [fighter] = world.entities;
    const inputs = [...action.inputs];
    for (
      let tick = 0;
      tick < LONGEST_WATCH && this.#loadLeft > 0 && !fighter.frame.isUpright && fighter.form === this.#form;
      tick++
    ) {
      for (const { tag, keys, notation } of TRIGGERS) {
        const target = taggedFrame(fighter, fighter.frame.tags[tag]);
        if (!target || target.isUpright) continue;
        if (!action.cancels.includes(target.move)) action.cancels.push(target.move);
        if (!exits.some((exit) => exit.target === target && exit.trigger === notation))
          exits.push({ target, trigger: notation });
        if (this.#base || fighter.pad.held & keys || !this.#isNew(route, target, notation)) continue;

        const branch = copyWorld(world);
        this.#loadLeft -= loadOf(world);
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
      this.#loadLeft -= loadOf(world);
      playTick(world, NEUTRAL, NEUTRAL);
      inputs.push(NEUTRAL);
    }
  }
}
