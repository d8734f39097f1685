import { importing } from '$lib/browser/library/importing.svelte';
import type { Upload } from '$lib/library/upload';
import { ARCHIVES, type ArchiveKind } from '$lib/replay/archive';
import { backingUp } from './backing-up.svelte';
import { replays } from './replays.svelte';

const areAll = (files: File[], kind: ArchiveKind): boolean =>
  files.length > 0 && files.every(({ name }) => name.toLowerCase().endsWith(ARCHIVES[kind].extension));

/** Takes in what was picked or dropped: replay files, a backup, or else characters, which `gather` lists at once. */
export async function receive(files: File[], gather: () => Upload[] | Promise<Upload[]>): Promise<void> {
  if (areAll(files, 'replay')) await replays.add(...files);
  else if (files.length === 1 && areAll(files, 'backup')) await backingUp.check(files[0]);
  else await importing.start(gather());
}
