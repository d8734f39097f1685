import { compileCharacter } from '$lib/library/rulesets';
import { openBundled } from '../../src/cli/disk';

const bundled = await openBundled('characters').all();

/** Every bundled fighter, of both games, by id. */
export const cast = Object.fromEntries(
  await Promise.all(bundled.map(async (data) => [data.id, await compileCharacter(data)])),
);
