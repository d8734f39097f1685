import { makeLink } from '../../lib/replay/link';
import { bundledAmong } from '../characters';
import { print } from '../output';
import { openReplay, type ReplayOptions } from '../replays';

interface LinkOptions extends ReplayOptions {
  base: string;
  short?: boolean;
}

export async function link(source: string, options: LinkOptions): Promise<void> {
  const replay = await openReplay(source, options);
  const isBundled = await bundledAmong(replay.take.setup.characters);
  const { base, short } = options;
  await print([makeLink(replay, { base, short, isBundled }), '\n']);
}
