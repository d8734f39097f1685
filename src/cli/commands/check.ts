import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../lib/analysis/printable';
import { describeProblem, InputError, isError, type Problem } from '../../lib/game/problem';
import { figure, tableOf, text } from '../columns';
import { rootedIn, scanPath } from '../disk';
import { BUNDLED_FOLDER } from '../home';
import { BAD_INPUT, print, printJson, tell } from '../output';

interface CheckOptions {
  balance?: boolean;
  effort?: number;
  json?: boolean;
}

interface Report {
  characters: { name: string; id: string; path: string; format: string; frames?: number; moves: number }[];
  problems: Problem[];
}

const count = (things: number, name: string): string => `${things} ${name}${things === 1 ? '' : 's'}`;

/** A path, or else a bundled character's id. */
async function locate(reference: string): Promise<string> {
  if (existsSync(reference)) return reference;
  const { characters } = await scanPath(BUNDLED_FOLDER, { skipImages: true });
  const found = characters.find(({ data }) => data.id === reference);
  return found ? join(BUNDLED_FOLDER, found.path) : reference;
}

async function reportOn(reference: string, { balance, effort }: CheckOptions): Promise<Report> {
  try {
    const { root, characters, problems } = await scanPath(await locate(reference));
    if (balance) {
      const { balanceProblems } = await import('../balance');
      for (const scanned of characters) problems.push(...balanceProblems(scanned, effort));
    }
    return {
      characters: characters.map(({ data: { name, id }, path, format, frames, character }) => {
        const moves = new Set(character.actions.map(({ move }) => move)).size;
        return { name, id, path: join(root, path), format, frames, moves };
      }),
      problems: problems.map((problem) => rootedIn(root, problem)),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = error.message.replace(`${reference}: `, '');
    return { characters: [], problems: [{ severity: 'error', file: reference, message }] };
  }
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
  for (const problem of json ? errors : [...warnings, ...errors]) {
    tell(`${problem.severity}: ${printable(describeProblem(problem))}`);
  }
  if (json) return;
  const counts = [
    count(characters.length, 'character'),
    count(errors.length, 'error'),
    count(warnings.length, 'warning'),
  ];
  await print([`${counts.join(', ')}\n`]);
}
