import { describe, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { bytesIn } from '../share/samples';

// Node has no IndexedDB, like a browser that denies it. The browser flows use the real one.
async function newBrowser() {
  vi.resetModules();
  const { openRecords } = await import('$lib/browser/storage');
  const { makeBackups, planRestore, restore } = await import('$lib/browser/storage/backup');
  const { outOfUse } = await import('$lib/browser/storage/set-aside');
  const { listEverything } = await import('$lib/browser/storage/everything');
  return {
    records: (kind: string, schema = z.unknown()) => openRecords(kind, schema),
    backUp: async () => bytesIn((await makeBackups().next()).value),
    makeBackups,
    restore: async (file: Uint8Array, withRivals = false) => restore(await planRestore(file), withRivals),
    planRestore,
    listSetAside: async () => outOfUse((await listEverything()).values()),
  };
}

async function browserWith(...records: [kind: string, id: string, value: unknown, files?: Uint8Array[]][]) {
  const browser = await newBrowser();
  for (const [kind, id, value, files] of records) await browser.records(kind).put(id, value, files);
  return browser;
}

const backupOf = async (...records: Parameters<typeof browserWith>) =>
  (await browserWith(...records)).backUp();

describe('a backup', () => {
  it('carries every kind of value, and attachments in their order', async () => {
    const value = {
      track: Uint16Array.of(1, 4096),
      odd: [undefined, NaN, -0, 1n, new Date(5), new Map([['a', new Set([1])]])],
      names: JSON.parse('{"__proto__": 1, "constructor": "</script>"}'),
    };
    const files = [Uint8Array.of(2), new Uint8Array(), Uint8Array.of(2), Uint8Array.of(1)];
    const face = new Blob(['face'], { type: 'image/png' });
    const file = await backupOf(['later-kind', '__proto__', value, files], ['pack', 'a/b', face]);

    const browser = await newBrowser();
    await browser.restore(file);
    const records = browser.records('later-kind');
    expect(await records.get('__proto__')).toEqual(value);
    expect(await Promise.all(files.map((_, at) => records.attachment('__proto__', at)))).toEqual(files);
    const blob = (await browser.records('pack').get('a/b')) as Blob;
    expect([blob.type, await blob.text()]).toEqual(['image/png', 'face']);
  });

  it('leaves out what has been removed', async () => {
    const browser = await browserWith(['slot', '1-1-1', 'kept'], ['slot', '2-2-2', 'gone']);
    await browser.records('slot').remove('2-2-2');
    const file = await browser.backUp();
    expect((await (await newBrowser()).planRestore(file)).fresh.map(({ key }) => key)).toEqual([
      ['slot', '1-1-1'],
    ]);
  });

  it('comes in parts when it is too much for one, which restore all of it between them', async () => {
    const ids = ['1-1-1', '2-2-2', '3-3-3'];
    const browser = await browserWith(
      ...ids.map((id, at) => ['pack', id, id, [new Uint8Array(40).fill(at)]]),
    );
    const parts = [];
    for await (const part of browser.makeBackups({ bytes: 100, files: 100 })) parts.push(await bytesIn(part));
    expect(parts).toHaveLength(2);

    const other = await newBrowser();
    for (const part of parts) await other.restore(part);
    expect([...(await other.records('pack').all()).values()]).toEqual(ids);
    expect(await other.records('pack').attachment('3-3-3', 0)).toEqual(new Uint8Array(40).fill(2));
  });

  it('is refused whole if any part is damaged', async () => {
    const noise = crypto.getRandomValues(new Uint8Array(4000));
    const file = await backupOf(['slot', '1-1-1', 'sound'], ['pack', '2-2-2', {}, [noise]]);
    const browser = await newBrowser();
    await expect(browser.restore(file.with(2000, file[2000] ^ 1))).rejects.toThrow(/backup is damaged/);
    await expect(browser.restore(file.subarray(0, -30))).rejects.toThrow(/cut short/);
    expect((await browser.records('slot').all()).size).toBe(0);
  });
});

describe('restoring', () => {
  it('keeps both versions of a listed thing, however often it is done', async () => {
    const id = '1-2-3';
    const file = await backupOf(['slot', id, { item: { id, name: 'old' } }]);
    const browser = await browserWith(['slot', id, { item: { id, name: 'new' } }]);
    await browser.restore(file);
    await browser.restore(file);

    const [mine, [copyId, copy], ...more] = await browser.records('slot').all();
    expect(mine).toEqual([id, { item: { id, name: 'new' } }]);
    expect([copy, more]).toEqual([{ item: { id: copyId, name: 'old' } }, []]);
  });

  it('leaves a setting as it is, or sets it aside when asked to replace it', async () => {
    const file = await backupOf(['dummy', 'foitin', 'theirs'], ['dummy', 'lf2', 'new']);
    const browser = await browserWith(['dummy', 'foitin', 'mine']);
    await browser.restore(file);
    expect(Object.fromEntries(await browser.records('dummy').all())).toEqual({ foitin: 'mine', lf2: 'new' });
    expect(await browser.listSetAside()).toEqual([]);

    await browser.restore(file, true);
    expect(await browser.records('dummy').get('foitin')).toBe('theirs');
    expect(await browser.listSetAside()).toMatchObject([{ kind: 'dummy', stored: { value: 'mine' } }]);
  });

  it('hands no reader a record that fails its check', async () => {
    const file = await backupOf(['socd', 'mode', 'sideways']);
    const browser = await newBrowser();
    await browser.restore(file);
    expect(await browser.records('socd', z.enum(['neutral'])).get('mode')).toBeUndefined();
    expect((await browser.planRestore(file)).same).toBe(1);
  });
});
