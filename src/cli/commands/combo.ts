import { printable } from '../../lib/analysis/printable';
import { originAt } from '../../lib/analysis/search/position';
import type { Character } from '../../lib/game/character';
import type { Pair } from '../../lib/game/player';
import type { Timing } from '../../lib/lab/combo/timing';
import {
  describeJoint,
  describeResult,
  describeWindow,
  writeNotation,
  writeStep,
} from '../../lib/lab/combo/wording';
import { parseNotation } from '../../lib/lab/notation';
import { performCombo } from '../../lib/lab/perform';
import { makeLink } from '../../lib/replay/link';
import { bundledAmong, loadCharacter, loadOpponent } from '../characters';
import { BAD_INPUT, print, printJson, tell, warn } from '../output';

interface ComboOptions {
  against?: string;
  corner?: boolean;
  base: string;
  json?: boolean;
}

async function terminalTable(timings: readonly Timing[]): Promise<string[]> {
  const { figure, tableOf, text } = await import('../columns');
  const headings = [text('Move'), text('Joint'), figure('Tick'), figure('Window')];
  const rows = timings.map((timing, index) => [
    writeStep(timing.step),
    index > 0 ? describeJoint(timing.step) : '',
    String(timing.tick),
    index > 0 ? describeWindow(timing) : '',
  ]);
  return tableOf(headings, rows);
}

export async function combo(reference: string, words: string[], options: ComboOptions): Promise<void> {
  const character = await loadCharacter(reference);
  const characters: Pair<Character> = [character, await loadOpponent(character, options.against)];
  const steps = parseNotation(words.join(' '), character);
  const performance = performCombo(originAt(characters, { corner: options.corner }).take.setup, steps);
  const { take, hits, damage, timings, failure } = performance;
  const combos = failure === null && hits > 0;
  const isBundled = await bundledAmong(characters);
  const link = makeLink({ take, tick: 0, dummy: null }, { base: options.base, isBundled });

  if (options.json) {
    await printJson({
      combos,
      damage,
      hits,
      windows: timings.slice(1).map(({ window }) => window),
      link,
      notation: writeNotation(steps),
      failure: failure && {
        step: failure.index + 1,
        move: writeStep(steps[failure.index]),
        reason: failure.reason,
      },
    });
  } else if (combos)
    await print([
      ...(await terminalTable(timings)),
      `\n${printable(describeResult(steps, performance))}\n${link}\n`,
    ]);

  if (timings.slice(1).some(({ isExact }) => !isExact)) warn(['some windows may be wider than was measured']);
  if (combos) return;
  tell(`It does not combo. ${describeResult(steps, performance)}`);
  process.exitCode = BAD_INPUT;
}
