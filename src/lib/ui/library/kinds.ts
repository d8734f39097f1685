import type { Listed } from '$lib/browser/storage/everything';
import { count } from './wording';

/** By kind of record, in the order that they are listed. Any other kind is a setting. */
const NOUNS = new Map([
  ['pack', 'character pack'],
  ['draft', 'draft'],
  ['replay', 'replay'],
  ['slot', 'slot'],
  ['save-state', 'save state'],
  ['preset', 'preset'],
  ['trial', 'trial'],
  ['take', 'take'],
  ['trial-attempt', 'trial attempt'],
  ['controls', 'control layout'],
  ['set-aside', 'set-aside record'],
]);

const SETTING = 'setting';
const REMOVAL = 'deletion';

/** The files that a draft began as are a record of their own, but no second draft. */
const isCounted = ({ key: [kind] }: Listed): boolean => kind !== 'draft-original';

const nounOf = ({ key: [kind], stored }: Listed): string =>
  stored === undefined ? REMOVAL : (NOUNS.get(kind) ?? SETTING);

/** Whether the user made or saved it, rather than the lab storing it on its own. */
export const isDeliberate = (record: Listed): boolean =>
  ![SETTING, REMOVAL, 'take', 'trial attempt'].includes(nounOf(record));

/** As in `2 replays, 1 slot and 3 settings`; empty for none. */
export function describeRecords(records: Iterable<Listed>): string {
  const nouns = [...records].filter(isCounted).map(nounOf);
  const counts = [...NOUNS.values(), SETTING, REMOVAL].flatMap((noun) => {
    const { length } = nouns.filter((each) => each === noun);
    return length > 0 ? count(length, noun) : [];
  });
  return new Intl.ListFormat('en-GB').format(counts);
}
