import { openRecords, storageStatus } from '$lib/browser/storage';
import { get } from 'svelte/store';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';

// Node has no IndexedDB, like a browser that denies it. The browser flows use the real one.
describe('records without storage', () => {
  const schema = z.object({ ticks: z.array(z.int()) });

  test('live in memory, each kind apart, and the status says so', async () => {
    const [slots, presets] = [openRecords('slot', schema), openRecords('preset', 1, schema)];
    expect(await slots.put('__proto__', { ticks: [1] })).toBe(false);
    await slots.put('b', { ticks: [2] });
    await slots.remove('b');
    expect([...(await slots.all())]).toEqual([['__proto__', { ticks: [1] }]]);
    expect(await slots.get('b')).toBeUndefined();
    expect(await presets.get('__proto__')).toBeUndefined();
    expect(get(storageStatus)).toBe('denied');
  });

  test('are copies', async () => {
    const takes = openRecords('take', schema);
    const value = { ticks: [1] };
    await takes.put('a', value);
    value.ticks.push(2);
    (await takes.get('a'))!.ticks.push(3);
    expect(await takes.get('a')).toEqual({ ticks: [1] });
  });

  test('that could not be read back are not written', async () => {
    await expect(openRecords('take', schema).put('a', { ticks: [0.5] })).rejects.toThrow();
  });
});
