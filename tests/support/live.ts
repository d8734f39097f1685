import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_SITE } from './site';

/** Runs the built `framelab serve` on a folder. */
export async function serveFolder(folder: string, port = '0') {
  const command = join(BUILT_SITE, '../dist/framelab.js');
  const server = spawn(process.execPath, [command, 'serve', folder, '--port', port]);
  const exit = once(server, 'exit');
  server.stderr.resume();
  const [line] = await once(server.stdout, 'data');
  return { url: /http:\S+/.exec(line)![0], close: () => (server.kill(), exit) };
}

/** As editors do that never leave half a file. */
export function saveByRenaming(path: string, content: string | Uint8Array) {
  writeFileSync(`${path}.tmp`, content);
  renameSync(`${path}.tmp`, path);
}
