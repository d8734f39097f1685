import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { frameTable } from '$lib/analysis/frame-table';
import {
  answerTo,
  findLinks,
  findPunishes,
  findReplies,
  findStrings,
  findWakeups,
  likeliestReversal,
  proveLink,
  provePunish,
  proveString,
  type Proof,
  type Situation,
} from '$lib/analysis/questions';
import type { Character } from '$lib/game/character';
import type { Pair, Player } from '$lib/game/player';
import { FROZEN } from '$lib/lab/cell';
import { isSameEntry } from '$lib/lab/entry';
import { Timeline } from '$lib/lab/timeline';
import { compileCharacter } from '$lib/library/rulesets';
import { openBundled } from '../../src/cli/disk';
import { characters } from '../support/foitin';
import { referenceLf2 } from '../support/lf2';
import { hasReference } from '../support/reference';

/* Every claim is checked on its take alone: raw inputs, played by a fresh timeline. */

const replay = ({ setup, tracks }: Proof, cast: Pair<Character>) =>
  new Timeline({ setup: { ...setup, characters: cast }, tracks });

const isHitstop = (timeline: Timeline, tick: number) =>
  Boolean(timeline.cellAt(0, tick) & timeline.cellAt(1, tick) & FROZEN);

/** The ticks in a range from the first on which a player could act, hitstop left out. */
function freeTicks(timeline: Timeline, player: Player, from: number, to: number) {
  const state = timeline.stateAt(from - 1);
  let count = 0;
  for (let tick = from; tick <= to; tick++) {
    if ((count > 0 || timeline.match.canAct(state, player)) && !isHitstop(timeline, tick)) count++;
    timeline.replay(state, tick);
  }
  return count;
}

/** Whether the player hits or grabs on a tick. */
const lands = (timeline: Timeline, player: Player, tick: number) =>
  timeline.hits.some((hit) => hit.tick === tick && hit.attacker === player && hit.result === 'hit') ||
  (tick < timeline.length && timeline.match.phase(timeline.stateAt(tick + 1), player ? 0 : 1) === 'grabbed');

/** The same take with player 2's last move entered some ticks later; null unless that is a plain shift. */
function slowed(proof: Proof, cast: Pair<Character>, blockedAt: number, ticks: number) {
  const { action, tick } = replay(proof, cast).moves[1].at(-1)!;
  const start = tick - action.inputs.length;
  if (action.leadIn > 0 || start < blockedAt) return null;
  const [first, second] = proof.tracks.map((track) => [...track]);
  const wait = new Array(ticks).fill(0);
  const tracks = [[...first, ...wait], second.toSpliced(start, 0, ...wait)].map((track) =>
    Uint16Array.from(track),
  );
  return replay({ ...proof, tracks: tracks as Proof['tracks'] }, cast);
}

/** Whether player 2 lands anything before player 1 is free. */
function punishesInTime(timeline: Timeline, blockedAt: number) {
  const state = timeline.stateAt(blockedAt);
  for (let tick = blockedAt + 1; tick <= timeline.length && !timeline.match.canAct(state, 0); tick++) {
    if (lands(timeline, 1, tick)) return true;
    timeline.replay(state, tick);
  }
  return false;
}

function checkPunishes(cast: Pair<Character>, situation: Situation) {
  let slowedCount = 0;
  for (const { move, punishes, blockedAt } of answerTo(findPunishes(cast, situation)).rows) {
    for (const punish of punishes) {
      const { reply, window } = punish;
      const proof = provePunish(cast, situation, move, punish);
      const name = `${reply.notation} after ${move.notation}`;
      const timeline = replay(proof, cast);
      expect(timeline.moves[0].at(-1)!.action, name).toBe(cast[0].actions[move.index]);
      expect(
        timeline.hits.some(({ attacker, result }) => attacker === 0 && result === 'block'),
        name,
      ).toBe(true);
      expect(isSameEntry(timeline.moves[1].at(-1)!.action, cast[1].actions[reply.index]), name).toBe(true);
      expect(lands(timeline, 1, proof.tick), name).toBe(true);
      expect(freeTicks(timeline, 0, blockedAt! + 1, proof.tick), name).toBe(0);

      const begins = timeline.moves[1].at(-1)!.tick;
      const latest = slowed(proof, cast, blockedAt!, window - 1);
      // A shift through hitstop is not a shift by that many ticks of the window.
      if (!latest || isHitstop(timeline, begins)) continue;
      expect(punishesInTime(latest, blockedAt!), `${name}, on its last tick`).toBe(true);
      const tooSlow = slowed(proof, cast, blockedAt!, window)!;
      expect(punishesInTime(tooSlow, blockedAt!), `${name}, a tick too slow`).toBe(false);
      slowedCount++;
    }
  }
  return slowedCount;
}

function checkLinks(cast: Pair<Character>, situation: Situation) {
  const links = answerTo(findLinks(cast, situation)).rows.flatMap(({ move, links }) =>
    links.map((link) => ({ ...link, proof: proveLink(cast, situation, move, link) })),
  );
  for (const { next, notation, proof } of links) {
    const timeline = replay(proof, cast);
    const before = timeline.hits.findLast(({ tick }) => tick < proof.tick)!;
    expect(isSameEntry(timeline.moves[0].at(-1)!.action, cast[0].actions[next.index]), notation).toBe(true);
    expect(lands(timeline, 0, proof.tick), notation).toBe(true);
    expect(freeTicks(timeline, 1, before.tick + 1, proof.tick), notation).toBe(0);
  }
  return links.length;
}

function checkGaps(cast: Pair<Character>, situation: Situation, first: number) {
  const { move, strings } = answerTo(findStrings(cast, situation)).rows[first];
  for (const string of strings) {
    const { notation, gap } = string;
    const proof = proveString(cast, situation, move, string);
    const replies = answerTo(findReplies(cast, { ...situation, first: move, string })).rows;
    const timeline = replay(proof, cast);
    const before = timeline.hits.findLast(({ tick }) => tick < proof.tick)!;
    expect(freeTicks(timeline, 1, before.tick + 1, proof.tick), notation).toBe(gap);

    for (const { reply, verdict, proof } of replies) {
      const name = `${reply.notation} in ${notation}`;
      const { moves, hits } = replay(proof, cast);
      const begun = moves[1].findLast(({ action }) => action.kind !== 'movement')!;
      expect(isSameEntry(begun.action, cast[1].actions[reply.index]), name).toBe(true);
      const hitters = new Set(
        hits
          .filter(({ tick, result }) => tick >= begun.tick && result === 'hit')
          .map(({ attacker }) => attacker),
      );
      const expected = { wins: [1], trades: [0, 1], loses: [0], teched: [], blocked: [], misses: [] }[
        verdict
      ];
      expect(hitters, name).toEqual(new Set(expected));
    }
  }
  return strings.length;
}

const situations: fc.Arbitrary<Situation> = fc.record(
  {
    distance: fc.integer({ min: 60, max: 200 }),
    cornered: fc.constantFrom('attacker', 'defender'),
    meterless: fc.boolean(),
  },
  { requiredKeys: [] },
);

/** A compiled character is far too long to print, and the seed gives it back. */
const casts = fc
  .tuple(characters, characters)
  .map((cast) => Object.assign(cast, { [fc.toStringMethod]: () => 'two characters' }));

describe('on generated characters', () => {
  function checked(check: (cast: Pair<Character>, situation: Situation, move: number) => number) {
    let count = 0;
    const property = fc.property(casts, situations, fc.nat(4), (cast, situation, move) => {
      count += check(cast, situation, move);
    });
    fc.assert(property, { numRuns: 12, endOnFailure: true });
    return count;
  }

  test('every punish replays as claimed, and fails one tick too slow', () => {
    expect(checked(checkPunishes)).toBeGreaterThan(20);
  });

  test('every link and cancel replays as a combo', () => {
    expect(checked(checkLinks)).toBeGreaterThan(20);
  });

  test('every gap and reply replays as claimed', () => {
    expect(checked(checkGaps)).toBeGreaterThan(20);
  });
});

const bundled = await openBundled('characters').all();
const load = (id: string) => compileCharacter(bundled.find((data) => data.id === id)!);

function checkMatchup(cast: Pair<Character>) {
  const situation = { cornered: 'defender' } as const;
  checkPunishes(cast, situation);
  checkLinks(cast, situation);
  expect(checkGaps(cast, situation, 0)).toBeGreaterThan(0);

  const table = frameTable(...cast);
  const blocked = answerTo(findPunishes(cast)).rows.filter(({ outcome }) => outcome === 'lands');
  for (const { move, advantage } of blocked)
    expect(advantage, move.notation).toBe(table.find(({ input }) => input === move.notation)!.onBlock);

  const knockdown = cast[0].actions.indexOf(table.find((row) => row.knockdown)!.action);
  const reversal = cast[1].actions.indexOf(likeliestReversal(cast[1], cast[0])!);
  const { meaties, safeJumps } = answerTo(findWakeups(cast, { ...situation, knockdown, reversal }));
  expect(meaties.length).toBeGreaterThan(0);
  for (const { notation, proof } of [...meaties, ...safeJumps]) {
    const timeline = replay(proof, cast);
    expect(lands(timeline, 0, proof.tick), notation).toBe(true);
    expect(timeline.match.isInvulnerable(timeline.stateAt(proof.tick - 1), 1), notation).toBe(true);
  }
  for (const { notation, reversal } of safeJumps) {
    const { hits } = replay(reversal!.proof, cast);
    expect(
      hits.filter(({ attacker, result }) => attacker === 1 && result === 'hit'),
      notation,
    ).toEqual([]);
  }
}

test.each([
  ['alpha', 'bravo'],
  ['bravo', 'charlie'],
  ['ember', 'rime'],
])("%s's answers against %s replay as claimed", async (attacker, defender) => {
  checkMatchup([await load(attacker), await load(defender)]);
});

test.skipIf(!hasReference)("Davis's answers against Dennis replay as claimed", async () => {
  const original = async (name: string) => compileCharacter(await referenceLf2(`original/data/${name}.dat`));
  checkMatchup([await original('davis'), await original('dennis')]);
});
