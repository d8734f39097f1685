import { expect, it } from 'vitest';
import { fuzz, FUZZ_TIMEOUT } from '../support/fuzz';
import { links, openAndPlay } from './link-cases';
import { notations, readAndWrite } from './notation-cases';

it(
  'an edited link is refused with a reason, or else it plays and can be shared again',
  async () => {
    const { tried, refused } = await fuzz(links, openAndPlay, 120);
    expect(refused / tried).toBeLessThan(0.9);
  },
  FUZZ_TIMEOUT,
);

it.each(['D>JA,A>D>A>A', 'D xx A', 'A, D xx J', '>>J > jc , sA x 2', 'A jc9 D>A', '9 jump'])(
  '%s is written so that it reads the same',
  (text) => {
    expect(() => readAndWrite(['ember', text])).not.toThrow();
  },
);

it(
  'edited notation is refused with a reason, or else it can be written and read again',
  async () => {
    const { tried, refused } = await fuzz(notations, readAndWrite, 3000);
    expect(refused / tried).toBeLessThan(0.9);
  },
  FUZZ_TIMEOUT,
);
