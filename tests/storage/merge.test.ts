import { merged } from '$lib/browser/storage/merge';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

describe('merging two tabs’ settings', () => {
  const base = { guard: 'none', loop: { slots: ['a'], delay: 0 }, settings: { refill: true } };

  it('keeps what each changed, at any depth', () => {
    const mine = { ...base, guard: 'all', loop: { slots: ['a'], delay: 5 }, settings: {} };
    const theirs = { ...base, loop: { slots: ['b'], delay: 0 }, settings: { refill: true, counter: true } };
    expect(merged(base, mine, theirs)).toEqual({
      guard: 'all',
      loop: { slots: ['b'], delay: 5 },
      settings: { counter: true },
    });
  });

  it('takes the later choice where both changed a field, and never mixes two lists', () => {
    const looping = (...slots) => ({ ...base, loop: { slots, delay: 0 } });
    expect(merged(base, looping('b'), looping('a', 'c'))).toEqual(looping('b'));
    expect(merged(true, true, false)).toBe(true);
  });

  it('gives one tab’s settings when the other changed nothing', () => {
    const names = fc.constantFrom('a', 'b', '__proto__', 'constructor');
    const settings = fc.dictionary(names, fc.oneof(fc.nat(2), fc.dictionary(names, fc.array(fc.nat(1)))));
    const changesSurvive = fc.property(settings, settings, (was, changed) => {
      expect(merged(was, changed, was)).toEqual(changed);
      expect(merged(was, was, changed)).toEqual(changed);
    });
    fc.assert(changesSurvive, { seed: 1 });
  });
});
