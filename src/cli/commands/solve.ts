import { workUntil } from '../../lib/analysis/pace';
import { ComboSearch, distancesFor, meterField, originAt } from '../../lib/analysis/search';
import type { Combo, Findings, Position, Ranking } from '../../lib/analysis/search';
import { describeEnding, describeWindows } from '../../lib/analysis/search/wording';
import type { Character } from '../../lib/game/character';
import type { Pair } from '../../lib/game/player';
import { InputError } from '../../lib/game/problem';
import { parseNotation } from '../../lib/lab/notation';
import { makeLink } from '../../lib/replay/link';
import { bundledAmong, loadCharacter, loadOpponent } from '../characters';
import { print, printJson, tell } from '../output';

interface SolveOptions extends Position {
  against?: string;
  starter?: string;
  escapes?: boolean;
  minWindow?: number;
  maxHits?: number;
  rank: Ranking;
  count: number;
  seconds: number;
  base: string;
  json?: boolean;
}

function checkPosition(characters: Pair<Character>, { distance, meter }: Position): void {
  const { least, most } = distancesFor(characters);
  if (distance !== undefined && (distance < least || distance > most))
    throw new InputError(`--distance: these fighters can stand from ${least} to ${most} px apart`);
  const mostMeter = meterField(characters[0])?.max ?? 0;
  if (meter !== undefined && meter > mostMeter)
    throw new InputError(`--meter: ${characters[0].data.name} can have at most ${mostMeter}`);
}

async function terminalTable(combos: readonly Combo[]): Promise<string[]> {
  const { figure, tableOf, text } = await import('../columns');
  const headings = [...['Damage', 'Hits', 'Carry', 'After'].map(figure), text('Windows'), text('Combo')];
  const rows = combos.map((combo) => [
    combo.loop === null ? String(combo.damage) : 'infinite',
    String(combo.hits),
    String(combo.carry),
    describeEnding(combo),
    describeWindows(combo),
    combo.loop === null ? combo.notation : `${combo.notation}  (loop: ${combo.loop})`,
  ]);
  return tableOf(headings, rows);
}

export async function solve(reference: string, options: SolveOptions): Promise<void> {
  const character = await loadCharacter(reference);
  const characters: Pair<Character> = [character, await loadOpponent(character, options.against)];
  checkPosition(characters, options);
  const steps = options.starter === undefined ? [] : parseNotation(options.starter, character);
  const starter = steps.map(({ action }) => action);
  const counter = options.counter || steps[0]?.counter;
  const { rank, count, minWindow = 1, maxHits = Infinity, escapes = false, seconds, base } = options;

  const deadline = performance.now() + seconds * 1000;
  function searchFrom(distance: number | undefined): Findings & { isOutOfTime: boolean } {
    const origin = originAt(characters, { ...options, counter, distance }, starter);
    const search = new ComboSearch(origin, { rank, count, starter, minWindow, maxHits, escapes });
    const isOutOfTime = workUntil(search, deadline);
    return { ...search.findings(), isOutOfTime };
  }

  let findings = searchFrom(options.distance);
  // An archer's arrows can all start beyond an opponent who is this near.
  if (
    findings.complete &&
    findings.combos.length === 0 &&
    options.distance === undefined &&
    starter.length === 0
  ) {
    const { apart } = character.ruleset.stage;
    tell(`Nothing hits from point-blank range, so the search starts from ${apart} px.`);
    findings = searchFrom(apart);
  }
  const { complete, combos, isOutOfTime } = findings;

  if (options.json) {
    const isBundled = await bundledAmong(characters);
    const rows = combos.map(({ take, loop, ...figures }) => {
      const link = makeLink({ take, tick: 0, dummy: null }, { base, isBundled });
      return { ...figures, infinite: loop !== null, loop, link };
    });
    await printJson({ complete, combos: rows });
  } else if (combos.length > 0) await print(await terminalTable(combos));
  else await print([complete ? 'Nothing hits from here.\n' : 'No combo was found.\n']);

  if (isOutOfTime)
    tell(`Out of time after ${seconds} s, so these are the best so far. --seconds gives it longer.`);
  else if (!complete) tell('The search had to leave some combos out, so there may be better ones.');
  else if (!options.json) tell('The search was complete.');
}
