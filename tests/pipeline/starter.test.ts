import { describe, expect, it } from 'vitest';
import { answerTo } from '$lib/analysis/questions';
import { checkBalance } from '$lib/workshop/balance';
import { readDraft } from '$lib/workshop/edit/draft';
import { withChanges } from '$lib/workshop/edit/files';
import { dataFiles, framesOf } from '$lib/workshop/fighter/folder';
import { BUILD_NAMES, EXTRAS, GEAR_NAMES, outfitOf } from '$lib/workshop/pipeline/design';
import { STARTER_COMBO, starterOf } from '$lib/workshop/pipeline/starter';
import { GEAR } from '$lib/workshop/puppet/gear';
import { performCombo } from '$lib/lab/perform';
import { parseNotation } from '$lib/lab/notation';
import { setupOf } from '$lib/lab/places';

/** How far from the pivot a drawing's curves can reach, without painting them. */
function extentOf({ draw }) {
  const extent = { across: 0, up: 0 };
  function reach(...numbers: number[]) {
    const [x, y] = numbers.slice(-2);
    extent.across = Math.max(extent.across, Math.abs(x));
    extent.up = Math.max(extent.up, -y);
  }
  const pen = { moveTo: reach, lineTo: reach, bezierCurveTo: reach };
  draw(new Proxy(pen, { get: (target, key) => target[key] ?? (() => {}) }));
  return extent;
}

describe.each(BUILD_NAMES)('a new %s fighter', async (build) => {
  const gear = [...outfitOf(['coat', 'ponytail', 'spiky-hair']), ...EXTRAS];
  const fighter = starterOf({ id: 'mika', name: 'MIKA', color: '#e0704a', build, gear });
  const { found } = await readDraft({ files: withChanges(new Map(), dataFiles(fighter)), path: '' });
  const { character } = found!;

  it('has no infinite, no hitbox that cannot connect and no cancel that never combos', () => {
    expect(answerTo(checkBalance(character))).toMatchObject({ findings: [], complete: true });
  });

  it('has its combo', () => {
    const apart = character.ruleset.touching(character, character);
    const setup = setupOf([character, character], { spot: 'centre', apart });
    const { hits, damage, failure } = performCombo(setup, parseNotation(STARTER_COMBO, character));
    expect({ hits, damage, failure }).toEqual({ hits: 3, damage: 60 + 70 + 0.8 * 100, failure: null });
  });

  it('fits its canvas in the longest gear', () => {
    const OUTLINE = 3;
    for (const frame of framesOf(fighter)) {
      const { across, up } = extentOf(frame);
      expect.soft(across + OUTLINE, frame.stem).toBeLessThan(frame.width / 2);
      expect.soft(up + OUTLINE, frame.stem).toBeLessThan(frame.height);
    }
  });
});

describe('gear', () => {
  it('is all on offer', () => {
    expect(GEAR_NAMES.toSorted()).toEqual(Object.keys(GEAR).sort());
  });

  it('takes the place of the usual clothes in its own slot alone', () => {
    expect(outfitOf(['Coat', 'brow-guard'])).toEqual([
      'trousers',
      'boots',
      'sash',
      'spikyHair',
      'coat',
      'browGuard',
    ]);
    expect(outfitOf(['none', 'tights'])).toEqual(['tights']);
  });

  it('is named when it is misspelt', () => {
    expect(() => outfitOf(['pauldron'])).toThrow('Did you mean pauldrons?');
  });
});
