import { isError, type Problem } from '$lib/game/problem';

/** The problems of one file, in the order of its lines. */
export interface FileProblems {
  file: string;
  problems: Problem[];
}

/** Files with errors come first, since only errors keep a character out. */
export function byFile(problems: readonly Problem[]): FileProblems[] {
  const files = new Map<string, FileProblems>();
  for (const { file } of [...problems.filter(isError), ...problems]) {
    if (!files.has(file)) files.set(file, { file, problems: [] });
  }
  for (const problem of problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))) {
    files.get(problem.file)!.problems.push(problem);
  }
  return [...files.values()];
}

export function matching(problems: readonly Problem[], search: string): Problem[] {
  const wanted = search.trim().toLowerCase();
  return problems.filter(({ file, message }) => `${file}\n${message}`.toLowerCase().includes(wanted));
}
