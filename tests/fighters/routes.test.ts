import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { foitin } from '$lib/foitin';
import { buttonBit, NEUTRAL, RIGHT, UP } from '$lib/game/input';
import { enterCancel, enterFrom, inputDue, ticksUntilFree } from '$lib/lab/entry';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { stepAs } from '$lib/lab/play';
import { actionOf, fighter, play, room, roster } from './roster';

const ROUTE_ROW = /^\| `(.+?)` +\| (anywhere|corner) +\| +(\d+) \| +(\d+) \|/gm;

/** The manual's route tables, so that it cannot promise a combo that drops. */
const routes = readFileSync('docs/fighters.md', 'utf8')
  .split(/^## /m)
  .flatMap((section) =>
    [...section.matchAll(ROUTE_ROW)].map(([, route, where, hits, damage]) => ({
      id: section.split('\n')[0].toLowerCase(),
      route,
      where,
      hits: Number(hits),
      damage: Number(damage),
    })),
  );

const perform = (id, route, defender, spot) =>
  performCombo(room(fighter(id), defender, { spot }), parseNotation(route, fighter(id)));

it('documents routes for everyone, some of them for the corner alone', () => {
  const kinds = new Set(routes.map(({ id, where }) => `${id} ${where}`));
  expect(kinds.size).toBe(2 * roster.length);
});

it.each(routes)('$id: $route works $where', ({ id, route, where, hits, damage }) => {
  for (const defender of roster) {
    expect(perform(id, route, defender, 'right')).toMatchObject({ failure: null, hits, damage });
    const midStage = perform(id, route, defender, 'centre');
    if (where === 'corner') expect(midStage.failure).not.toBeNull();
    else expect(midStage).toMatchObject({ failure: null, hits, damage });
  }
});

it.each(roster)("links alpha's first combo on $data.id with a window of two ticks", (defender) => {
  // 5K stuns for 23 with 14 ticks to go, so it is +9, and 6P starts up in 8.
  expect(perform('alpha', '5K, 6P > 236P', defender, 'centre').timings[1].window).toBe(2);
});

it.each(roster)("lands alpha's first combo on $data.id from where a reset puts them", (defender) => {
  const alpha = fighter('alpha');
  const setup = room(alpha, defender, { apart: foitin.stage.apart });
  expect(performCombo(setup, parseNotation('5K, 6P > 236P', alpha))).toMatchObject({
    failure: null,
    hits: 3,
  });
});

it.each(roster)("lands all six hits of bravo's super on $data.id in the corner", (defender) => {
  expect(perform('bravo', '236236P', defender, 'right').hits).toBe(6);
});

it("juggles with a jump cancelled from charlie's launcher", () => {
  const charlie = fighter('charlie');
  const launch = [...actionOf(charlie, '3P').inputs, ...Array(24).fill(NEUTRAL)];
  const inputs = [...launch, ...Array(14).fill(UP | RIGHT), buttonBit(charlie.buttons.indexOf('K'))];
  expect(play(room(charlie, fighter('alpha')), inputs).contacts).toMatchObject([
    { move: 'launcher', combo: 1 },
    { move: 'drop_kick', combo: 2 },
  ]);
});

describe.each(roster)('$data.id', (attacker) => {
  const LONGEST_ROUTE = 8;
  const WALKS = [0, 5];
  const attacks = attacker.actions.filter(
    ({ kind, notation }) => kind !== 'movement' && !notation.startsWith('j.'),
  );

  /** The state on the tick that `action` first hits, walking forward until its entry is due. */
  function landed(match, from, action, entry, free, isOpener) {
    const state = match.copy(from);
    let hasBegun = false;
    for (let tick = 0; isOpener ? tick < 120 : !match.canAct(state, 1); tick++) {
      stepAs(match, state, 0, tick >= free && tick < entry.start ? RIGHT : inputDue(entry, tick), NEUTRAL);
      hasBegun ||= match.started(state, 0) === action;
      if (hasBegun && match.contacts(state).some(({ move }) => move === action.move)) return state;
    }
    return null;
  }

  /** How many more moves can combo from a state, trying every link, short walk and cancel. */
  function longestFrom(match, state, cancels, depth, known) {
    const key = match.key(state);
    if (known.has(key) || depth > LONGEST_ROUTE) return known.get(key) ?? Infinity;
    const moment = { match, state, player: 0 as const, guarding: false };
    const free = ticksUntilFree(moment)!;
    let longest = 0;
    for (const action of attacks) {
      const links = WALKS.map((walk) => enterFrom(moment, free + walk, action));
      for (const entry of [cancels.includes(action.move) ? enterCancel(moment, action) : null, ...links]) {
        const next = entry && landed(match, state, action, entry, free, depth === 0);
        if (next) longest = Math.max(longest, 1 + longestFrom(match, next, action.cancels, depth + 1, known));
      }
    }
    known.set(key, longest);
    return longest;
  }

  it('has no infinite in the corner, even with endless meter and charge', () => {
    const settings = { meterUse: 'infinite', charged: true, counter: true, survive: true };
    const match = foitin.match({ ...room(attacker, fighter('alpha'), { spot: 'right' }), settings });
    const longest = longestFrom(match, match.start(), [], 0, new Map());
    expect(longest).toBeGreaterThanOrEqual(4);
    expect(longest).toBeLessThanOrEqual(LONGEST_ROUTE);
  });
});
