/** Something wrong with a user's file. An error stops that one character from loading; a warning does not. */
export interface Problem {
  severity: 'error' | 'warning';
  file: string;
  line?: number;
  /** Names the field and the fix. */
  message: string;
  /** The kind of fault, in the same words wherever it is met, by which a long list is shortened. */
  topic?: string;
  /** Set on a warning that the character plays otherwise than its author meant, such as a misspelt field. */
  affectsPlay?: true;
}

/** Bad input, as opposed to a bug: its message is shown to the user as it is, without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

export const isError = (problem: Problem): boolean => problem.severity === 'error';

export const describeProblem = ({ file, line, message }: Problem): string =>
  `${file}${line === undefined ? '' : `:${line}`}: ${message}`;

/** Runs some work on a file, and puts the file's name before the message of an `InputError`. */
export const aboutFile = <T>(file: string, work: () => Promise<T>): Promise<T> =>
  work().catch((error) => {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  });
