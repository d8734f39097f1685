import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from 'vitest';

/** These tests run what `npm run build` made. */
export const COMMAND = resolve('dist/framelab.js');

/** A folder outside the checkout, removed after the file's tests, and a way to run the command in it. */
export function workFolder(files: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'framelab-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function write(more: Record<string, unknown>) {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
    }
  }
  write(files);

  const framelab = (args: string[], input?: string) =>
    spawnSync(process.execPath, [COMMAND, ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });

  function json(...args: string[]) {
    const { status, stdout, stderr } = framelab([...args, '--json']);
    if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
    return JSON.parse(stdout);
  }
  return { folder, write, framelab, json };
}
