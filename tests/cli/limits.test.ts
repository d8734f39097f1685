import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { CRAFTED, embedding } from '../replay/crafted';
import { foitinData } from '../support/foitin';
import { COMMAND, workFolder } from './command';

const HEAP_MB = 768;
/** Without its limit, each of these takes minutes or hours, or runs out of memory. */
const HANG_MILLISECONDS = 60_000;

const { folder, framelab } = workFolder();

function runCapped(file: string) {
  const args = [`--max-old-space-size=${HEAP_MB}`, COMMAND, 'run', file, '--json'];
  return promisify(execFile)(process.execPath, args, { cwd: folder, timeout: HANG_MILLISECONDS }).then(
    ({ stderr }) => ({ code: 0, stderr }),
    ({ code, stderr }) => ({ code, stderr }),
  );
}

describe('under a cap on memory and time', () => {
  it.each(CRAFTED)('%s', async (_, make, refusal) => {
    writeFileSync(join(folder, 'crafted'), make());
    const { code, stderr } = await runCapped('crafted');
    expect(code).toBe(refusal ? 1 : 0);
    expect(stderr).toMatch(refusal ? /^error: crafted:.{1,200}\n$/ : /^$/);
    if (refusal) expect(stderr).toMatch(refusal);
  });
});

it("a link's names cannot drive the terminal", () => {
  const name = 'A\u001b[2J\u009b2J\u202eB';
  const data = foitinData();
  data.gameplay.moves[0].name = name;
  const link = embedding({ ...data, name });
  const broken = embedding({ ...data, name, gameplay: {} });
  const runs = [[link], [link, '--json'], [link, '--json', '--summary'], [broken], [link, `--${name}`]];
  for (const { stdout, stderr } of runs.map((args) => framelab(['run', ...args]))) {
    expect(stdout + stderr).toContain('A\\u001b[2J\\u009b2J\\u202eB');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});
