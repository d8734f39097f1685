import { describe, expect, it } from 'vitest';
import { ComboSearch, originAt } from '$lib/analysis/search';
import { finish } from '$lib/lab/combo/work';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { BUNDLED_TRIALS, setupFor } from '$lib/lab/trial/bundled';
import { preparing } from '$lib/lab/trial/drill';
import { attemptAt } from './attempt';
import { cast } from './cast';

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
    const hardest = trials.at(-1);
    const corner = hardest.place.spot === 'right';
    const search = new ComboSearch(originAt([fighter, fighter], { corner }), { count: 1 });
    while (search.advance());
    const { complete, combos } = search.findings();
    const steps = parseNotation(hardest.trial.notation, fighter);
    const { hits, damage } = performCombo(setupFor(hardest, [fighter, fighter]), steps);
    expect(complete).toBe(true);
    expect(combos[0]).toMatchObject({ notation: hardest.trial.notation, hits, damage, loop: null });
  }, 60_000);
});
