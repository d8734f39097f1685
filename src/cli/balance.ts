import { answerTo } from '../lib/analysis/questions';
import type { Problem } from '../lib/game/problem';
import type { ScannedCharacter } from '../lib/library/scan';
import { checkBalance, type Finding } from '../lib/workshop/balance';
import { tell } from './output';

/** A FOITIN move has a file of its own. */
function fileOf({ path, format, sources }: ScannedCharacter, move: string | null): string {
  if (format === 'lf2') return path;
  const name = (move === null ? 'manifest.json' : `moves/${move}/data.json`).toLowerCase();
  const wanted = path ? `${path.toLowerCase()}/${name}` : name;
  return sources.find((source) => source.toLowerCase() === wanted) ?? path;
}

export function balanceProblems(
  scanned: ScannedCharacter,
  effort?: number,
): (Problem & Pick<Finding, 'check'>)[] {
  const { findings, complete } = answerTo(checkBalance(scanned.character, effort));
  const doubt = complete ? '' : '; the search for infinites stopped early, and --effort gives it longer';
  tell(`Played ${scanned.data.name}${doubt}.`);
  return findings.map(({ check, move, message }) => ({
    severity: 'warning',
    file: fileOf(scanned, move),
    message,
    check,
  }));
}
