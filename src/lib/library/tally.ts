import { isError, type Problem } from '../game/problem';

export interface Tally {
  errors: number;
  warnings: number;
}

export function tally(problems: readonly Problem[]): Tally {
  const errors = problems.filter(isError).length;
  return { errors, warnings: problems.length - errors };
}
