import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Timeline } from '$lib/lab/timeline';
import { readReplayFile } from '$lib/replay/file';
import { openLink } from '$lib/replay/link';
import type { OpenedReplay } from '$lib/replay/replay';
import links from '../fixtures/links.json';
import records from '../fixtures/records.json';
import { among } from './samples';

/*
 * Earlier builds wrote the fixtures, and every later one must open them. Never edit one to make this pass.
 *
 * The jab in them starts up in 6 and does 30, so presses on ticks 11 and 61 hit on 16 and 66. Blocked, it stuns for 8,
 * so a reversal jab starts on 25 and hits on 30. The LF2 punch is pressed on tick 5, winds up for 3 and does 20,
 * of which 1 heals on every twelfth tick.
 */

const namesIn = ({ characters }) => characters.map(({ data }) => data.name);

function outcomeOf({ take, tick, dummy, caption, marks, practice, warnings }: OpenedReplay) {
  const { length, hits, match, end } = new Timeline(take);
  return {
    fighters: namesIn(take.setup),
    ticks: length,
    tick,
    hits: hits.map(({ tick, attacker, result, damage }) => ({
      tick,
      attacker: attacker + 1,
      result,
      damage,
    })),
    health: match.view(end).fighters.map(({ health }) => health.value),
    dummy: dummy ?? undefined,
    caption,
    marks,
    trial: practice && { ...practice.trial, fighters: namesIn(practice.setup) },
    warnings,
  };
}

describe('a link from an earlier build', () => {
  it.each(links.filter(({ outcome }) => outcome))('opens: $name', async ({ link, outcome }) => {
    const warnings = outcome!.warnings.map((words) => expect.stringContaining(words));
    expect(outcomeOf(await openLink(link, among()))).toEqual({ ...outcome, warnings });
  });

  it.each(links.filter(({ refusal }) => refusal))('is refused: $name', async ({ link, refusal }) => {
    await expect(openLink(link, among())).rejects.toThrow(refusal);
  });
});

it('a replay file from an earlier build opens', async () => {
  const file = readFileSync('tests/fixtures/ann-jabs.framelab');
  expect(outcomeOf(await readReplayFile(file, { find: among() }))).toMatchObject({
    fighters: ['ANN', 'ANN'],
    hits: [{ tick: 16 }, { tick: 66 }],
    health: [1000, 940],
    caption: { title: 'Ann jabs' },
    warnings: [],
  });
});

it('has a stored record of every kind, for the browser flows to open', () => {
  const OPENS_A_KIND = /(?:openRecords|new (?:Stored|Shelf|Ledger))(?:<\w+>)?\(\s*'([\w-]+)'/g;
  const kinds = readdirSync('src/lib', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|svelte)$/.test(path))
    .flatMap((path) =>
      [...readFileSync(`src/lib/${path}`, 'utf8').matchAll(OPENS_A_KIND)].map(([, kind]) => kind),
    );
  const stored = new Set(records.map(([key]) => key[0]));
  expect(kinds).toContain('slot');
  expect(kinds.filter((kind) => !stored.has(kind))).toEqual([]);
});
