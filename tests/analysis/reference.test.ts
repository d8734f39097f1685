import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { frameTable } from '$lib/analysis/frame-table';
import { Timeline } from '$lib/lab/timeline';
import { lf2 } from '$lib/lf2';
import { attack, foitinCharacter } from '../support/foitin';
import { referenceCollection } from '../support/lf2';
import { hasReference, reference } from '../support/reference';

describe.skipIf(!hasReference)('against outside data', () => {
  it('reproduces every row of a published frame table', () => {
    const { rows } = JSON.parse(readFileSync(reference('published-frames.json'), 'utf8'));
    expect(rows).toHaveLength(294);
    for (const { character, move, hitstun, blockstun, ...figures } of rows) {
      // The published stun includes the tick of contact.
      const { startup, active, recovery } = figures;
      const jab = attack({
        startup,
        active,
        recovery,
        hitstun: hitstun - 1,
        blockstun: blockstun - 1,
        hitstop: 9,
      });
      expect(frameTable(foitinCharacter({}, { jab }))[0], `${character} ${move}`).toMatchObject(figures);
    }
  });

  it('has sound rows for each original LF2 character', async () => {
    const { characters } = await referenceCollection('original');
    expect(characters).toHaveLength(24);
    for (const { data } of characters) {
      const rows = frameTable(lf2.compile(data));
      for (const input of ['A', 'A2']) {
        const punch = rows.find((row) => row.input === input);
        expect(punch.damage, `${data.name} ${input}`).toBeGreaterThan(0);
        expect([punch.onHit, punch.onBlock], `${data.name} ${input}`).not.toContain(null);
      }
      for (const { input, startup, active, recovery, total, contactTick, onHit, takes } of rows) {
        const name = `${data.name} ${input}`;
        expect(total, name).toBeGreaterThan(0);
        if (startup !== null) expect(startup - 1 + active + recovery, name).toBe(total);
        if (onHit === null) continue;
        expect(contactTick, name).toBeGreaterThanOrEqual(startup);
        const timeline = new Timeline(takes.hit);
        expect(
          timeline.advantageOf(timeline.hits.findLast(({ attacker }) => attacker === 0)).ticks,
          name,
        ).toBe(onHit);
      }
    }
  });
});
