import type { Contact } from '../../game/ruleset';

/** How a contact looks and sounds. */
export type Impact = 'hit' | 'block' | 'counter';

export const impactOf = ({ result, detail }: Pick<Contact, 'result' | 'detail'>): Impact =>
  detail === 'counter' || detail === 'guard-break' ? 'counter' : result;
