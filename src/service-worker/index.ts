/// <reference lib="webworker" />
import { version } from '$service-worker';
import { isFixed, NOT_FOUND_PAGE, SERVED_HEADER } from '../lib/library/hosting';
import { dropOtherVersions, fill, HOME, isInSite, putInUse, read } from './store';

declare const self: ServiceWorkerGlobalScope;

const IS_LOCAL = ['127.0.0.1', 'localhost'].includes(location.hostname);

async function storedOrFetched(path: string, request: Request): Promise<Response> {
  const stored = await read(path).catch(() => undefined);
  if (!stored) return fetch(request);
  if (isFixed(path) || !IS_LOCAL) return stored;
  // `framelab serve` has the last word while it runs, and so has whatever takes over its port.
  const fetched = await fetch(request).catch(() => undefined);
  return fetched && [fetched, stored].some(({ headers }) => headers.has(SERVED_HEADER)) ? fetched : stored;
}

/** An unknown address may be another site's, in a folder below this one, so the host is asked first. */
async function unknownPage(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    const page = await read(NOT_FOUND_PAGE);
    return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
  }
}

function answer(request: Request): Response | Promise<Response> | undefined {
  if (request.method !== 'GET' || !request.url.startsWith(HOME)) return undefined;
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).slice(HOME.length).replace(/(^|\/)index\.html$/, '$1');
  if (isInSite(path) || isFixed(path)) return storedOrFetched(path, request);
  if (request.mode !== 'navigate') return undefined;
  return isInSite(`${path}/`) ? Response.redirect(`${HOME}${path}/${url.search}`) : unknownPage(request);
}

/** Holds a lock, so that one version's download never meets another's tidying. */
const download = (): Promise<unknown> => navigator.locks.request(HOME, fill);

/** Runs only once every tab that the last worker served has closed, so nothing needs an older version's files. */
async function takeOver(): Promise<void> {
  await putInUse();
  await navigator.locks.request(HOME, { ifAvailable: true }, (lock) => lock && dropOtherVersions());
  await self.clients.claim();
}

/**
 * A page sends its own version, or null when the user chooses this one. No worker skips waiting: the active one serves
 * whichever version is in use, and replacing it under open tabs can stall their requests.
 */
async function hear({ data, source }: ExtendableMessageEvent): Promise<void> {
  if (data === null) {
    await putInUse();
    source!.postMessage(null);
  } else if (data === version) {
    // Another site on the origin may have cleared the cache.
    await download().then(putInUse, () => undefined);
  } else source!.postMessage(version);
}

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) => event.waitUntil(hear(event)));
self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
