import * as z from 'zod/mini';
import { manifestSchema, moveSchema } from '../../../foitin/files/schema';
import { nameOf } from '../../../foitin/files/source';
import { BASE_LOOK } from '../../../foitin/values';
import type { Problem } from '../../../game/problem';
import type { JsonPath } from '../json';
import type { Schema } from '../schema';

/** Boxes are drawn, not typed into a form. */
const NOT_IN_FORMS = ['$schema', 'hitboxes', 'hurtboxes'];

function formOf(file: z.ZodMiniType): Schema {
  const schema = z.toJSONSchema(file, { io: 'input' }) as Schema;
  const fields = Object.entries(schema.properties!).filter(([key]) => !NOT_IN_FORMS.includes(key));
  return { ...schema, properties: Object.fromEntries(fields) };
}

export const MANIFEST_FORM = formOf(manifestSchema);
export const MOVE_FORM = formOf(moveSchema);

/** Whether the value at a path is the name of a move, or a list of them. */
export const namesMoves = (path: JsonPath): boolean =>
  path.at(-1) === 'move' ||
  path[0] === 'cancels' ||
  (path.length === 2 && ['normals', 'dashes', 'clips'].includes(path[0] as string));

const SUGGESTED = new Map<unknown, unknown>([
  ['motion', [2, 3, 6]],
  ['button', 'P'],
  ['states', [BASE_LOOK]],
  ['max', 100],
]);

/** A playable value for a new field, where the least that its schema allows would not be one. */
export function suggestionFor(path: JsonPath, open: { move: string; tick: number }): unknown {
  const key = path.at(-1);
  if (namesMoves(path)) return open.move;
  if (key === 'active') return [open.tick, open.tick];
  if (key === 'tick') return open.tick;
  if (key === 'velocity') return path.includes('launch') ? [2, -12] : [6, 0];
  return path[0] === 'invuln' && path.length === 2 ? ['strike'] : SUGGESTED.get(key);
}

/** What the reader said of one field, or of the items of a list, without the field's name. */
export function problemsAt(problems: readonly Problem[], file: string, path: JsonPath): Problem[] {
  const name = nameOf(path);
  return problems.flatMap((problem) => {
    const { message } = problem;
    const rest = message.startsWith(name) && /^(?:\[\d+\])?: (.*)/s.exec(message.slice(name.length));
    return problem.file === file && rest ? [{ ...problem, message: rest[1] }] : [];
  });
}
