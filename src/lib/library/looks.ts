const LOOK_FOLDER = /\/frames(?:@([^/]*))?\/(?=[^/]*$)/i;

/**
 * Sorts a character's images, in their order, into the sets that are shown together. The first set holds all that
 * the first look needs, the frames that it borrows from the base look included.
 */
export function imagesByLook(images: readonly string[]): string[][] {
  const first: string[] = [];
  const later = new Map<string, string[]>();
  const firstLookOfMove = new Map<string, string>();
  for (const path of images) {
    const match = LOOK_FOLDER.exec(path);
    const move = path.slice(0, match?.index);
    const look = match?.[1] ?? '';
    if (!firstLookOfMove.has(move)) firstLookOfMove.set(move, look);
    if (firstLookOfMove.get(move) === look) first.push(path);
    else if (later.has(look)) later.get(look)!.push(path);
    else later.set(look, [path]);
  }
  return [first, ...later.values()];
}
