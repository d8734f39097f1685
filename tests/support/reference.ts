import { join } from 'node:path';

const root = process.env.FRAMELAB_REFERENCE;

/** Whether the folder of outside data is at hand. Tests that read it use `describe.skipIf(!hasReference)`. */
export const hasReference = Boolean(root);

/** A path inside the folder of outside data, such as `reference('lf2/original')`. */
export const reference = (path = '') => join(root ?? '', path);
