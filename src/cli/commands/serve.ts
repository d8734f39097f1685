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
import { EVENTS_PATH, INDEX_PATH } from '../../lib/library/catalog';
import { AS_BUILT, isFixed, NOT_FOUND_PAGE, SERVED_HEADER } from '../../lib/library/hosting';
import { PAGE_FOLDER } from '../home';
import { print, tell } from '../output';
import { ServedFolder } from '../served-folder';

const ADDRESS = '127.0.0.1';

/** Another site can point its own name at this machine, and must not be able to read what is served. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const Status = { moved: 307, forbidden: 403, notFound: 404, wrongMethod: 405, failed: 500 } as const;

const PAGE_PATH = /^(([\w-]+\/)*)(index\.html)?$/;

const readPage = (path: string): Promise<string | undefined> =>
  readFile(join(PAGE_FOLDER, path), 'utf8').catch(() => undefined);

async function pageAt(path: string): Promise<string | undefined> {
  const folder = PAGE_PATH.exec(path)?.[1];
  if (folder !== undefined) return readPage(`${folder}index.html`);
  return path === NOT_FOUND_PAGE ? readPage(path) : undefined;
}

/** A page's own policy, and what a meta tag cannot say. */
const policyOf = (page = ''): string =>
  `${/"content-security-policy" content="(.*?)"/.exec(page)?.[1] ?? "default-src 'none'"}; frame-ancestors 'none'`;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(`${reason}\n`);
}

function sendPage(response: ServerResponse, status: number, page?: string): void {
  response.setHeader('Content-Security-Policy', policyOf(page)).setHeader('Cache-Control', 'no-cache');
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}

// `dev` looks files up as they are asked for, so a rebuild needs no restart.
const serveBuilt = sirv(PAGE_FOLDER, { dev: true, extensions: [] });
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
  const [, path, query] = /^\/?([^?]*)(.*)/.exec(request.url!)!;
  response.setHeader(SERVED_HEADER, '1');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  response.setHeader('Cache-Control', isFixed(path) ? 'public, max-age=31536000, immutable' : 'no-cache');

  if (folder && path === EVENTS_PATH && request.method === 'GET') return folder.listen(response);
  // Not for events, which compression would hold back.
  await new Promise<void>((resume) => compress(request, response, () => resume()));

  const page = await pageAt(path);
  if (page) return sendPage(response, 200, page);
  if (await pageAt(`${path}/`))
    return void response.writeHead(Status.moved, { Location: `/${path}/${query}` }).end();

  // A worker takes its policy from its script's headers.
  response.setHeader('Content-Security-Policy', "default-src 'self'; frame-ancestors 'none'");
  const isLiveIndex = path === INDEX_PATH && !new URLSearchParams(query).has(AS_BUILT);
  const bytes = await (isLiveIndex ? folder?.index() : folder?.read(path));
  if (bytes) {
    response.writeHead(200, { 'Content-Type': lookup(path) ?? 'application/octet-stream' }).end(bytes);
    return;
  }
  // Nothing here is fetched in parts, and a range would not survive compression.
  delete request.headers.range;
  serveBuilt(request, response, async () =>
    sendPage(response, Status.notFound, await readPage(NOT_FOUND_PAGE)),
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
      refuse(response, Status.failed, 'That could not be read.');
    }),
  );
  await once(server.listen(port, ADDRESS), 'listening').catch((error) => {
    throw listenError(error, port);
  });
  await print([`Framelab is at http://${ADDRESS}:${(server.address() as AddressInfo).port}/\n`]);
  tell('Press Ctrl+C to stop.');
}
