import { describe, expect, it } from 'vitest';
import { ComboSearch, originAt } from '$lib/analysis/search';
import { finish } from '$lib/lab/combo/work';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { BUNDLED_TRIALS, setupFor } from '$lib/lab/trial/bundled';
import { preparing } from '$lib/lab/trial/drill';
import { attemptAt } from './attempt';
import { cast } from './cast';

/**
 * Rime's whole search takes a minute (`framelab solve rime --seconds 300`). Here it is given the attacks, and has to
 * find the same way between them and nothing after.
 */
const STARTERS = { rime: 'DvJ, D>A, D>J, D>A, >>JA' };

describe.each(Object.keys(cast))('%s', (id) => {
  const fighter = cast[id];
  const trials = BUNDLED_TRIALS.get(id);
  const opponents = Object.values(cast).filter(({ ruleset }) => ruleset === fighter.ruleset);

  it('has five trials', () => {
    expect(trials).toHaveLength(5);
  });

  it.each(trials)(
    'can pass $trial.name against anyone, with every press in its window',
    (entry) => {
      for (const opponent of opponents) {
        const drill = finish(preparing(entry.trial, setupFor(entry, [fighter, opponent])));
        const { passed, message, presses } = attemptAt(drill, drill.demonstration.tracks[0]);
        expect(passed, message).toBe(true);
        expect(presses.length).toBeGreaterThanOrEqual(drill.steps.length - 1);
        expect(presses.filter(({ at, from, to }) => at < from || at > to)).toEqual([]);
      }
    },
    30_000,
  );

  it('has the best combo that the search finds for its hardest trial', () => {
    const starter = id in STARTERS ? parseNotation(STARTERS[id], fighter).map(({ action }) => action) : [];
    const search = new ComboSearch(originAt([fighter, fighter]), { count: 1, starter });
    while (search.advance());
    const { complete, combos } = search.findings();
    const hardest = trials.at(-1);
    const steps = parseNotation(hardest.trial.notation, fighter);
    const { hits, damage } = performCombo(setupFor(hardest, [fighter, fighter]), steps);
    expect(complete).toBe(true);
    expect(combos[0]).toMatchObject({ notation: hardest.trial.notation, hits, damage, loop: null });
  }, 60_000);
});
