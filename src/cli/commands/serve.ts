import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import compression from '@polka/compression';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import { InputError } from '../../lib/game/problem';
import { CATALOG_FOLDER, EVENTS_PATH, INDEX_PATH } from '../../lib/library/catalog';
import { PAGE_FOLDER } from '../home';
import { print, tell } from '../output';
import { ServedFolder } from '../served-folder';

const ADDRESS = '127.0.0.1';

/** Another site can point its own name at this machine, and must not be able to read what is served. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const Status = { forbidden: 403, notFound: 404, wrongMethod: 405, failed: 500 } as const;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

/** A file that is named after its content can be kept for good. */
function caching(path: string): string {
  const isFixed =
    path.startsWith('_app/immutable/') || (path.startsWith(`${CATALOG_FOLDER}/`) && path !== INDEX_PATH);
  return isFixed ? 'public, max-age=31536000, immutable' : 'no-cache';
}

// `dev` looks files up as they are asked for, so a rebuild needs no restart.
const servePage = sirv(PAGE_FOLDER, { dev: true, etag: true });
const compress = compression();

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  folder?: ServedFolder,
): Promise<void> {
  if (!OWN_HOST.test(request.headers.host ?? '')) {
    return refuse(response, Status.forbidden, `Framelab answers only as ${ADDRESS} or localhost.`);
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return refuse(
      response.setHeader('Allow', 'GET, HEAD'),
      Status.wrongMethod,
      'Framelab only serves files.',
    );
  }
  const path = request.url!.split('?')[0].slice(1);
  response.setHeader('X-Content-Type-Options', 'nosniff');

  if (folder && path === EVENTS_PATH && request.method === 'GET') return folder.listen(response);
  // Not for events, which compression would hold back.
  await new Promise<void>((resume) => compress(request, response, () => resume()));

  const bytes = await (path === INDEX_PATH ? folder?.index() : folder?.read(path));
  response.setHeader('Cache-Control', caching(path));
  if (bytes) {
    response.writeHead(200, { 'Content-Type': lookup(path) ?? 'application/octet-stream' }).end(bytes);
    return;
  }
  // Nothing here is fetched in parts, and a range would not survive compression.
  delete request.headers.range;
  servePage(request, response, () =>
    refuse(response.setHeader('Cache-Control', 'no-store'), Status.notFound, 'Not found.'),
  );
}

function listenError(error: NodeJS.ErrnoException, port: number): InputError {
  const reason =
    error.code === 'EADDRINUSE' ? 'is in use, perhaps by another Framelab' : `cannot be used (${error.code})`;
  return new InputError(`port ${port} ${reason}; choose another with --port`);
}

export async function serve(dir: string | undefined, { port }: { port: number }): Promise<void> {
  const index = join(PAGE_FOLDER, INDEX_PATH);
  if (!existsSync(index)) throw new InputError(`${PAGE_FOLDER}: the page is not built; run "npm run build"`);
  const readBuilt = async () => JSON.parse(await readFile(index, 'utf8'));
  const folder = dir === undefined ? undefined : new ServedFolder(dir, readBuilt);
  await folder?.open();

  const server = createServer((request, response) =>
    answer(request, response, folder).catch((error: Error) => {
      tell(`error: ${error.message}`);
      refuse(response.setHeader('Cache-Control', 'no-store'), Status.failed, 'That could not be read.');
    }),
  );
  await once(server.listen(port, ADDRESS), 'listening').catch((error) => {
    throw listenError(error, port);
  });
  await print([`Framelab is at http://${ADDRESS}:${(server.address() as AddressInfo).port}/\n`]);
  tell('Press Ctrl+C to stop.');
}
