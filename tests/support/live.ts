import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';

/** Runs the built `framelab serve` on a folder. */
export async function serveFolder(folder: string) {
  const server = spawn(process.execPath, ['dist/framelab.js', 'serve', folder, '--port', '0']);
  server.stderr.resume();
  const [line] = await once(server.stdout, 'data');
  return { url: /http:\S+/.exec(line)![0], close: () => server.kill() };
}

/** As editors do that never leave half a file. */
export function saveByRenaming(path: string, content: string | Uint8Array) {
  writeFileSync(`${path}.tmp`, content);
  renameSync(`${path}.tmp`, path);
}
