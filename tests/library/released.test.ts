import { compileCharacter } from '$lib/library/rulesets';
import { readReleased, RELEASED_FOLDER, revisionFileName, unrecordedChanges } from '$lib/library/released';
import { describe, expect, test } from 'vitest';
import { diskTree, openBundled, releasedIn } from '../../src/cli/disk';

describe('released revisions', () => {
  test('every change to a released character is recorded (npm run record)', async () => {
    const changed = unrecordedChanges(await openBundled('characters').all(), await releasedIn('characters'));
    expect(changed.map(({ id }) => id)).toEqual([]);
  });

  test('each still has the hash in its name, and still compiles', async () => {
    const folder = diskTree(`characters/${RELEASED_FOLDER}`);
    const released = await readReleased(folder);
    expect(released.map(revisionFileName)).toEqual(folder.paths.filter((path) => path.endsWith('.json')));
    await Promise.all(released.map(compileCharacter));
  });

  test('a change counts only if it is to the gameplay of a character that was released', () => {
    const ann = {
      ruleset: 'foitin',
      id: 'ann',
      name: 'Ann',
      color: '#000000',
      gameplay: { damage: 1 },
      art: null,
    };
    const stronger = { ...ann, gameplay: { damage: 2 } };
    expect(unrecordedChanges([stronger], [ann])).toEqual([stronger]);
    expect(unrecordedChanges([stronger], [ann, stronger])).toEqual([]);
    expect(unrecordedChanges([{ ...ann, name: 'Anne', art: {} }], [ann])).toEqual([]);
    expect(unrecordedChanges([{ ...stronger, id: 'new' }], [ann])).toEqual([]);
  });
});
