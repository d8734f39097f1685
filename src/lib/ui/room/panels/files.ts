import { writeScenario } from '$lib/replay/scenario/write';
import { download } from '../../common/files';
import { fileName } from '../../share/file-name';
import type { Room } from '../room.svelte';

export function exportScenario(room: Room): void {
  const title = room.characters.map(({ data }) => data.id).join('-vs-');
  download(fileName(title, '.json'), writeScenario(room.replay));
}
