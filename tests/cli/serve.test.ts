import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { foitinFiles } from '../support/foitin';
import { COMMAND, workFolder } from './command';

const { folder, write, framelab } = workFolder({
  ...foitinFiles({ id: 'mine', name: 'MINE' }, {}, 'cast/mine'),
  'cast/diary.md': 'private',
  'cast/mine/.env': 'private',
});

let server;
let address;

beforeAll(async () => {
  server = spawn(process.execPath, [COMMAND, 'serve', 'cast', '--port', '0'], { cwd: folder });
  const [line] = await once(server.stdout, 'data');
  address = new URL(/http:\S+/.exec(line)[0]);
}, 60_000);

afterAll(() => server.kill());

/** Unlike `fetch`, this sends the path and the host as they are written. */
async function statusOf(path, headers = {}) {
  const [response] = await once(
    get({ host: address.hostname, port: address.port, path, headers }),
    'response',
  );
  return response.resume().statusCode;
}

const catalog = async (file = 'index.json') => (await fetch(new URL(`catalog/${file}`, address))).json();
const listed = async (id) => (await catalog()).characters.find((listing) => listing.id === id);

it('serves the pages, compressed, on the loopback address', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  for (const path of ['', 'frames/']) {
    const { status, headers } = await fetch(new URL(path, address));
    expect([status, headers.get('content-encoding')]).toEqual([200, 'gzip']);
  }
});

it("lists the folder's characters beside the bundled ones", async () => {
  expect(await listed('alpha')).toMatchObject({ origin: 'bundled' });
  expect((await catalog((await listed('mine')).file)).data.name).toBe('MINE');
});

it('shows an edit, a new folder and a broken one on the next load', async () => {
  write(foitinFiles({ id: 'mine', name: 'MINI' }, {}, 'cast/mine'));
  expect((await listed('mine')).name).toBe('MINI');
  write({ ...foitinFiles({ id: 'new' }, {}, 'cast/new'), 'cast/half/manifest.json': '{' });
  expect(await listed('new')).toMatchObject({ origin: 'served' });
  expect((await catalog()).problems.served).toContainEqual(
    expect.objectContaining({ severity: 'error', file: 'half/manifest.json' }),
  );
});

it('tells a page that listens of each save, in place or by renaming', async () => {
  const [response] = await once(get(new URL('catalog/events', address)), 'response');
  const lines = createInterface(response);
  const events = lines[Symbol.asyncIterator]();
  async function until(name) {
    for (;;) if ((await events.next()).value.includes(`"name":"${name}"`)) return true;
  }
  await until('MINI');
  for (const name of ['FIRST', 'SECOND']) {
    write({ 'cast/mine/manifest.tmp': foitinFiles({ id: 'mine', name })['manifest.json'] });
    renameSync(join(folder, 'cast/mine/manifest.tmp'), join(folder, 'cast/mine/manifest.json'));
    expect(await until(name)).toBe(true);
  }
  write(foitinFiles({ id: 'mine', name: 'THIRD' }, {}, 'cast/mine'));
  expect(await until('THIRD')).toBe(true);
  lines.close();
  response.destroy();
});

it.each([
  '/../package.json',
  '/%2e%2e/package.json',
  '/..%2fpackage.json',
  '/diary.md',
  '/catalog/../diary.md',
  '/mine/.env',
  '/catalog/mine/.env',
  '//package.json',
  '/..\\package.json',
  '/%00',
  '/%',
])('has nothing at %s', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

it('answers only to its own names', async () => {
  expect(await statusOf('/', { host: `localhost:${address.port}` })).toBe(200);
  expect(await statusOf('/', { host: 'example.com' })).toBe(403);
  expect(await statusOf('/', { host: 'localhost.example.com' })).toBe(403);
});

it("sends each page's policy as a header too, and lets no site frame it", async () => {
  for (const path of ['', 'frames/', 'no/such/page']) {
    const response = await fetch(new URL(path, address));
    const [, policy] = /http-equiv="content-security-policy" content="(.+?)"/.exec(await response.text());
    expect(policy).toContain("default-src 'none'");
    expect(response.headers.get('content-security-policy')).toBe(`${policy}; frame-ancestors 'none'`);
  }
});

it("adds the slash to a page's address", async () => {
  const { url } = await fetch(new URL('frames?character=mine', address));
  expect(url).toBe(`${address}frames/?character=mine`);
});

it('gives the service worker the catalog as it was built', async () => {
  const { characters, live } = await catalog('index.json?built=1');
  expect([live, characters.filter(({ origin }) => origin !== 'bundled')]).toEqual([undefined, []]);
});

// These block, which would let the connections of any later test expire.
it('says when its port is taken', () => {
  const { status, stderr } = framelab(['serve', '--port', address.port]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`port ${address.port} is in use`)]);
});

it('says when its folder is not there', () => {
  const { status, stderr } = framelab(['serve', 'nowhere', '--port', '0']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: nowhere: .*\n$/)]);
});
