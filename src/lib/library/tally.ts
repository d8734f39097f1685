import { groups } from 'd3-array';
import { isError, type Problem } from '../game/problem';

export interface Tally {
  errors: number;
  warnings: number;
}

export function tally(problems: readonly Problem[]): Tally {
  const errors = problems.filter(isError).length;
  return { errors, warnings: problems.length - errors };
}

/** Problems of one kind, of which only the first few need be shown. */
interface Topic {
  /** Undefined for problems that are each of their own kind. */
  name: string | undefined;
  problems: Problem[];
}

/** The rarest kinds come last, since a fault that is in every file is seldom the one that is being looked for. */
export const byTopic = (problems: readonly Problem[]): Topic[] =>
  groups(problems, ({ topic }) => topic)
    .map(([name, problems]) => ({ name, problems }))
    .sort((a, b) => Number(!a.name) - Number(!b.name) || b.problems.length - a.problems.length);
