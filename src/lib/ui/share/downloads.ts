import { dressedGuests, replayFileOf } from '$lib/browser/replays/files';
import { ARCHIVES } from '$lib/replay/archive';
import { titleOf, type Replay } from '$lib/replay/replay';
import { download } from '../common/files';
import { megabytes } from '../library/wording';
import { fileName } from './file-name';

/** Gives a line that says what was saved. */
export function saveFile(name: string, file: Blob): string {
  download(name, file, file.type || 'application/octet-stream');
  return `Saved ${name} (${megabytes(file.size)}).`;
}

export async function downloadReplay(replay: Replay, { withArt }: { withArt: boolean }): Promise<string> {
  const file = await replayFileOf(replay, withArt ? dressedGuests(replay) : []);
  return saveFile(fileName(titleOf(replay), ARCHIVES.replay.extension), file);
}
