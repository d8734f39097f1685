import { zipSync, type Zippable } from 'fflate';
import { releasedIn, scanPath } from '../cli/disk';
import type { FileTree } from '../lib/game/files';
import { hashOf } from '../lib/game/identity';
import { describeProblem } from '../lib/game/problem';
import { packAtlas } from '../lib/library/atlas';
import type { Catalog, Manifest } from '../lib/library/catalog';
import { listingOf, looseArt, mediaFinder, sourcesOf, type PublishedArt } from '../lib/library/publish';
import type { ScannedCharacter } from '../lib/library/scan';
import { SiteShelf, type SiteFiles } from '../lib/library/site';
import { AtlasCache } from './atlas-cache';
import { nodeCanvases, shrinkPortrait } from './canvases';

/** LF2's small sprites are shown enlarged, where any loss would be seen. */
const WEBP_QUALITY = { foitin: 80, lf2: 100 };

async function packedArt(
  { images, portrait, format }: ScannedCharacter,
  media: string[],
  { tree, shelf, cache }: { tree: FileTree; shelf: SiteShelf; cache: AtlasCache },
): Promise<PublishedArt> {
  const quality = WEBP_QUALITY[format];
  const inputs = [quality, images, await shelf.nameFiles(images)];
  const pages: Manifest['pages'] = [];
  for (const { bytes, pictures } of await cache.get(inputs, () =>
    packAtlas(images, tree, nodeCanvases(quality)),
  )) {
    pages.push({ file: await shelf.addBytes(bytes, 'webp'), pictures });
  }
  const packed = new Set([portrait, ...images]);
  const { loose } = await looseArt(
    null,
    media.filter((path) => !packed.has(path)),
    shelf,
  );
  const small = portrait === null ? null : await shrinkPortrait(await tree.read(portrait));
  return { pages, loose, portrait: small && (await shelf.addBytes(small, 'webp')) };
}

/** Fixed, so that a zip's name changes only with its files. */
const ZIP_DATE = new Date(2000, 0, 1);

/** One download, made only when a character is copied to the Workshop. Unpacking drops the top folder. */
async function zipSources(paths: string[], tree: FileTree): Promise<Uint8Array> {
  const files: Zippable = {};
  for (const path of paths) files[`characters/${path}`] = await tree.read(path);
  return zipSync(files, { mtime: ZIP_DATE });
}

export interface Bundle {
  files: SiteFiles;
  /** A line for each problem. */
  messages: string[];
}

/** Makes the catalog of the characters in a folder. Without a folder to cache atlases in, it packs none. */
export async function bundleCharacters(folder: string, cacheFolder: string | null): Promise<Bundle> {
  const { tree, characters, problems } = await scanPath(folder);
  const shelf = new SiteShelf(tree);
  const cache = cacheFolder === null ? null : new AtlasCache(cacheFolder);
  const mediaOf = mediaFinder(tree);
  const catalog: Catalog = { characters: [], revisions: [], problems: { bundled: problems, served: [] } };
  const artById = new Map<string, Omit<Manifest, 'data'>>();

  for (const scanned of characters) {
    const { data } = scanned;
    const media = mediaOf(scanned);
    const { portrait, ...art } = cache
      ? await packedArt(scanned, media, { tree, shelf, cache })
      : await looseArt(scanned.portrait, media, shelf);
    const sources = await shelf.addBytes(await zipSources(sourcesOf(scanned, media), tree), 'zip');
    const listing = listingOf(scanned, portrait, await shelf.addJson({ data, ...art, sources }));
    catalog.characters.push({ ...listing, origin: 'bundled', stamp: await shelf.stamp(scanned, media) });
    catalog.revisions.push({ hash: listing.hash, id: data.id, file: listing.file });
    artById.set(data.id, art);
  }

  // An earlier revision is drawn with today's pictures, as far as they still go by the same names.
  for (const data of await releasedIn(folder)) {
    const hash = hashOf(data);
    if (catalog.revisions.some((revision) => revision.hash === hash)) continue;
    const file = await shelf.addJson({ data, pages: [], loose: [], ...artById.get(data.id) });
    catalog.revisions.push({ hash, id: data.id, file });
  }

  cache?.dropUnused();
  shelf.addIndex(catalog);
  const messages = problems.map((problem) => `${problem.severity}: ${describeProblem(problem)}`);
  return { files: shelf.files, messages };
}
