import { hashOf } from '../../lib/game/identity';
import { makeLink } from '../../lib/replay/link';
import { isBundled } from '../characters';
import { print } from '../output';
import { openReplay, type ReplayOptions } from '../replays';

interface LinkOptions extends ReplayOptions {
  base: string;
  short?: boolean;
}

export async function link(source: string, options: LinkOptions): Promise<void> {
  const replay = await openReplay(source, options);
  const known = new Set<string>();
  for (const character of new Set(replay.take.setup.characters)) {
    if (await isBundled(character)) known.add(hashOf(character.data));
  }
  const { base, short } = options;
  await print([makeLink(replay, { base, short, isBundled: (hash) => known.has(hash) }), '\n']);
}
