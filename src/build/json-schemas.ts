import * as z from 'zod/mini';
import { manifestSchema, moveSchema } from '../lib/foitin/files/schema';

export const SCHEMA_FOLDER = 'static/schemas';

const SCHEMAS = [
  { file: 'foitin-manifest.json', title: 'FOITIN manifest.json', schema: manifestSchema },
  { file: 'foitin-move.json', title: 'FOITIN moves/NAME/data.json', schema: moveSchema },
];

/** The text of each JSON Schema, by file name. Draft 7 is the one that editors support in full. */
export function jsonSchemas(): Map<string, string> {
  return new Map(
    SCHEMAS.map(({ file, title, schema }) => {
      const json = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
      // The last two are for VS Code, which otherwise marks what the reader accepts.
      const document = { title, ...json, allowComments: true, allowTrailingCommas: true };
      return [file, `${JSON.stringify(document, null, 2)}\n`];
    }),
  );
}
