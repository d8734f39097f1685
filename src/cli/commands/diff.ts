import { answerTo } from '../../lib/analysis/questions';
import type { Character } from '../../lib/game/character';
import { hashOf } from '../../lib/game/identity';
import type { Pair } from '../../lib/game/player';
import { hasLink } from '../../lib/replay/fragment';
import { patchNotes, type Records } from '../../lib/workshop/patch';
import { isVersionOf, requireOneGame } from '../../lib/workshop/patch/versions';
import { toMarkdown } from '../../lib/workshop/patch/wording';
import { loadCharacter } from '../characters';
import { print, printJson, warn } from '../output';
import { openReplay, type ReplayOptions } from '../replays';

interface DiffOptions extends ReplayOptions {
  effort?: number;
  json?: boolean;
}

async function readRecords(
  sources: string[],
  versions: Pair<Character>,
  options: ReplayOptions,
): Promise<Records> {
  const records: Records = { replays: [], trials: [] };
  const atHand = (hash: string) => versions.find(({ data }) => hashOf(data) === hash);
  for (const [index, source] of sources.entries()) {
    const { take, caption, practice } = await openReplay(source, { ...options, atHand });
    const name = caption?.title || (hasLink(source) ? `link ${index + 1}` : source);
    if (!take.setup.characters.some(({ data }) => isVersionOf(data, versions))) {
      warn([`${name}: ${versions[0].data.name} does not play in it, so it is left out`]);
      continue;
    }
    records.replays.push({ name, take });
    if (practice) records.trials.push({ ...practice.trial, setup: practice.setup });
  }
  return records;
}

export async function diff(
  before: string,
  after: string,
  sources: string[],
  options: DiffOptions,
): Promise<void> {
  const versions: Pair<Character> = [await loadCharacter(before), await loadCharacter(after)];
  requireOneGame(versions);
  const records = await readRecords(sources, versions, options);
  const notes = answerTo(patchNotes(versions, records, options.effort));
  await (options.json ? printJson({ ...notes, progress: undefined }) : print([toMarkdown(notes)]));
}
