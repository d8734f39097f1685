import { AS_BUILT, isFixed } from '../lib/library/hosting';

/** Each file's path in the site, with its subresource integrity. The build writes it ahead of the worker. */
declare const SITE_FILES: [path: string, integrity: string][];

const FILES = new Map(SITE_FILES);
const DOWNLOADS_AT_ONCE = 3;

/** The site's folder. Its address also names the cache, which keeps two sites on one origin apart. */
export const HOME = new URL('.', location.href).href;

const openCache = (): Promise<Cache> => caches.open(`framelab ${HOME}`);

/**
 * All versions download into one cache, under keys that never stand for two contents. So an update fetches only what
 * changed, and one that breaks off spoils nothing and is resumed.
 */
const keyOf = (path: string): string =>
  HOME + path + (isFixed(path) ? '' : `?${AS_BUILT}=${encodeURIComponent(FILES.get(path)!)}`);

export const isInSite = (path: string): boolean => FILES.has(path);

/** A file of the version in use, or a fixed one of another that a tab still runs. */
export async function read(path: string): Promise<Response | undefined> {
  return (await openCache()).match(HOME + path);
}

/** Makes this the version in use, by copying its few files that are not fixed to their plain addresses. */
export async function putInUse(): Promise<void> {
  const cache = await openCache();
  for (const path of FILES.keys()) {
    if (isFixed(path)) continue;
    const file = await cache.match(keyOf(path));
    await (file ? cache.put(HOME + path, file) : cache.delete(HOME + path));
  }
}

async function download(path: string): Promise<Response> {
  const get = (cache: RequestCache) =>
    fetch(keyOf(path), { cache, integrity: FILES.get(path), priority: 'low' });
  // What the page has just fetched is in the HTTP cache, but so may be an error page from the middle of a deploy.
  const response = await get('default').catch(() => get('reload'));
  // A host may redirect, and a browser refuses a redirected response as a page.
  return new Response(response.body, response);
}

/** Stores whatever is missing. Rejects if the host has anything but this version's files. */
export async function fill(): Promise<void> {
  const cache = await openCache();
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...FILES.keys()].filter((path) => !stored.has(keyOf(path))).values();
  const work = async (): Promise<void> => {
    for (const path of missing) await cache.put(keyOf(path), await download(path));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

export async function dropOtherVersions(): Promise<void> {
  const cache = await openCache();
  const own = new Set([...FILES.keys()].flatMap((path) => [keyOf(path), HOME + path]));
  const others = (await cache.keys()).filter(({ url }) => !own.has(url));
  await Promise.all(others.map((request) => cache.delete(request)));
}
