import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../lib/analysis/printable';
import { describeProblem, InputError, isError, type Problem } from '../../lib/game/problem';
import { counted } from '../../lib/lab/combo/wording';
import { attempt } from '../../lib/library/formats';
import { compileCharacter } from '../../lib/library/rulesets';
import { byTopic } from '../../lib/library/tally';
import { figure, tableOf, text } from '../columns';
import { findAt, rootedIn } from '../disk';
import { BUNDLED_FOLDER } from '../home';
import { BAD_INPUT, print, printJson, tell } from '../output';

interface CheckOptions {
  all?: boolean;
  balance?: boolean;
  effort?: number;
  json?: boolean;
}

interface Report {
  characters: { name: string; id: string; path: string; format: string; frames?: number; moves: number }[];
  problems: Problem[];
}

const SHORT_LIST = 30;
const EXAMPLES = 2;

/** A path, or else a bundled character's id. */
async function locate(reference: string): Promise<string> {
  if (existsSync(reference)) return reference;
  const { characters } = await findAt(BUNDLED_FOLDER, { skipImages: true });
  const found = characters.find(({ data }) => data.id === reference.toLowerCase());
  return found ? join(BUNDLED_FOLDER, found.path) : reference;
}

async function reportOn(reference: string, { balance, effort }: CheckOptions): Promise<Report> {
  try {
    const { root, characters: found, problems } = await findAt(await locate(reference));
    const characters: Report['characters'] = [];
    // One at a time, since a compiled character takes many times the memory of its data.
    for (const entry of found) {
      const { data, path, format, frames } = entry;
      await attempt(path, problems, async () => {
        const character = await compileCharacter(data);
        const moves = new Set(character.actions.map(({ move }) => move)).size;
        characters.push({ name: data.name, id: data.id, path: join(root, path), format, frames, moves });
        if (!balance) return;
        const { balanceProblems } = await import('../balance');
        problems.push(...balanceProblems({ ...entry, character }, effort));
      });
    }
    return { characters, problems: problems.map((problem) => rootedIn(root, problem)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = error.message.replace(`${reference}: `, '');
    return { characters: [], problems: [{ severity: 'error', file: reference, message }] };
  }
}

const lineOf = (problem: Problem): string => `${problem.severity}: ${printable(describeProblem(problem))}`;

/** A long list shows a few of each kind, and counts the rest. */
function warningLines(warnings: Problem[], all = false): string[] {
  if (all || warnings.length <= SHORT_LIST) return warnings.map(lineOf);
  const lines = byTopic(warnings).flatMap(({ name, problems }) => {
    if (name === undefined || problems.length <= EXAMPLES + 1) return problems.map(lineOf);
    const rest = `  and ${problems.length - EXAMPLES} more of this kind`;
    return [...problems.slice(0, EXAMPLES).map(lineOf), rest];
  });
  return lines.length < warnings.length
    ? [...lines, 'Check one character, or add --all, to see them all.']
    : lines;
}

function characterTable({ characters }: Report): string[] {
  if (characters.length === 0) return [];
  return tableOf(
    [text('Character'), text('Format'), figure('Moves'), text('Path')],
    characters.map(({ name, format, moves, path }) => [name, format, String(moves), path]),
  );
}

export async function check(reference: string, options: CheckOptions): Promise<void> {
  const { json } = options;
  const report = await reportOn(reference, options);
  const { characters, problems } = report;
  const errors = problems.filter(isError);
  if (errors.length > 0) process.exitCode = BAD_INPUT;

  await (json ? printJson(report) : print(characterTable(report)));
  // Errors come last, where they are seen. JSON has the warnings already, but a failure is explained to people too.
  const warnings = problems.filter((problem) => !isError(problem));
  for (const line of [...(json ? [] : warningLines(warnings, options.all)), ...errors.map(lineOf)])
    tell(line);
  if (json) return;
  const counts = [
    counted(characters.length, 'character'),
    counted(errors.length, 'error'),
    counted(warnings.length, 'warning'),
  ];
  await print([`${counts.join(', ')}\n`]);
}
