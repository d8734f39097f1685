import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, it } from 'vitest';
import { CRAFTED } from '../replay/crafted';
import { COMMAND, workFolder } from './command';

const HEAP_MB = 768;
/** Without its limit, each of these takes minutes or hours, or runs out of memory. */
const HANG_MILLISECONDS = 60_000;

const { folder } = workFolder();

function runCapped(file: string) {
  const args = [`--max-old-space-size=${HEAP_MB}`, COMMAND, 'run', file, '--json'];
  return promisify(execFile)(process.execPath, args, { cwd: folder, timeout: HANG_MILLISECONDS }).then(
    ({ stderr }) => ({ code: 0, stderr }),
    ({ code, stderr }) => ({ code, stderr }),
  );
}

describe('under a cap on memory and time', () => {
  it.for(CRAFTED)('%s', async ([, make, refusal], { expect }) => {
    writeFileSync(join(folder, 'crafted'), make());
    const { code, stderr } = await runCapped('crafted');
    expect(code).toBe(refusal ? 1 : 0);
    expect(stderr).toMatch(refusal ? /^error: crafted:.{1,200}\n$/ : /^$/);
    if (refusal) expect(stderr).toMatch(refusal);
  });
});
