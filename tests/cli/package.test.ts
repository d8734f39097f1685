import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import manifest from '../../package.json';
import { workFolder } from './command';

// Without its scripts, since packing would build again.
const { folder } = workFolder({ 'source/package.json': { ...manifest, scripts: {} } });
const command = join(folder, 'package', manifest.bin.framelab);
const framelab = (...args) => execFileSync(process.execPath, [command, ...args], { cwd: folder }).toString();

/** Unpacks the tarball beside the dependencies that it declares and no others, as npm would, with no network. */
beforeAll(() => {
  for (const path of manifest.files) cpSync(path, join(folder, 'source', path), { recursive: true });
  execSync('npm pack ./source --silent', { cwd: folder });
  execSync(`tar -xzf framelab-${manifest.version}.tgz`, { cwd: folder });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
});

it('measures a bundled fighter', () => {
  const rows = JSON.parse(framelab('frames', 'alpha', '--json'));
  expect(rows).toContainEqual(expect.objectContaining({ move: 'jab', startup: 6, onBlock: -8 }));
});

it('makes a fighter, and serves it with every file of the site', async () => {
  framelab('new', 'rookie');
  const server = spawn(process.execPath, [command, 'serve', 'rookie', '--port', '0'], { cwd: folder });
  try {
    const [site] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
    const { characters } = await (await fetch(`${site}catalog/index.json`)).json();
    expect(characters).toContainEqual(expect.objectContaining({ id: 'rookie', origin: 'served' }));

    const worker = await (await fetch(`${site}service-worker.js`)).text();
    const paths = JSON.parse(/\[.*\]/.exec(worker)[0]).map(([path]) => path);
    expect(paths).toContain('workshop/');
    for (const path of paths) expect((await fetch(site + path, { method: 'HEAD' })).status, path).toBe(200);
  } finally {
    server.kill();
  }
});
