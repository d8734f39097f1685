import { describeProblem } from '../../game/problem';
import type { Found } from '../formats';
import { findCharacters, type Scan } from '../scan';
import { filterTree, nameOf } from '../tree';
import type { Snapshot } from './snapshot';
import { owns, type Version } from './version';

/** Past this many, reading the whole folder once is quicker. */
const MOST_READ_ALONE = 3;

const LF2_INDEX = /^data\.(txt|js)$/i;

/** The few characters that some changes concern; null if they may concern any. */
function ownersOf(changed: string[], versions: Version[], now: Snapshot): Version[] | null {
  const owners = versions.filter((version) => changed.some((path) => owns(version, path)));
  const isLocal = (path: string): boolean =>
    now.has(path) && !LF2_INDEX.test(nameOf(path)) && owners.some((owner) => owns(owner, path));
  return owners.length <= MOST_READ_ALONE && changed.every(isLocal) ? owners : null;
}

/** The scan with one character read again; null if that could rename or add another. */
async function withReread(scan: Scan<Found>, version: Version, now: Snapshot): Promise<Scan<Found> | null> {
  const { path, format, data } = version.found;
  const isOwn = (file: string): boolean => owns(version, file);
  const read = await (format === 'lf2'
    ? findCharacters(now, { only: path })
    : findCharacters(filterTree(now, isOwn)));
  if (read.characters.some((found) => found.path !== path || found.data.id !== data.id)) return null;
  const problems = [...scan.problems.filter(({ file }) => !isOwn(file)), ...read.problems];
  return {
    characters: [...scan.characters.filter((found) => found.path !== path), ...read.characters],
    problems: [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()],
  };
}

/** Brings a scan up to date, reading only the characters whose files have changed where that is enough. */
export async function reread(
  earlier: Scan<Found>,
  versions: Version[],
  changed: string[],
  now: Snapshot,
): Promise<Scan<Found>> {
  const owners = ownersOf(changed, versions, now);
  let scan = owners && earlier;
  for (const owner of owners ?? []) scan &&= await withReread(scan, owner, now);
  return scan ?? findCharacters(now);
}
