/// <reference lib="webworker" />
import { version } from '$service-worker';
import { isFixed, NOT_FOUND_PAGE, SERVED_HEADER } from '../lib/library/hosting';
import { dropOtherVersions, fill, HOME, isInSite, putInUse, read } from './store';

declare const self: ServiceWorkerGlobalScope;

const IS_LOCAL = ['127.0.0.1', 'localhost'].includes(location.hostname);

/** Taken in turn, so that one version's tidying never meets another's download. */
const inTurn = (work: () => Promise<void>): Promise<unknown> => navigator.locks.request(HOME, work);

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

/** Mends a cache that was cleared, and drops other versions' files once no tab can need them. */
async function upkeep(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing || waiting) return;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length === 1) await dropOtherVersions();
  await fill().then(putInUse, () => undefined);
}

self.addEventListener('install', (event) => event.waitUntil(inTurn(fill)));

self.addEventListener('activate', (event) => event.waitUntil(putInUse().then(() => self.clients.claim())));

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

/** A page sends its own version, or null when the user chooses this one. */
async function hear({ data, source }: ExtendableMessageEvent): Promise<void> {
  if (data === null) {
    // A browser may keep the old worker on for minutes, so the page does not wait for this one to take over.
    await putInUse();
    void self.skipWaiting();
    source!.postMessage(null);
  } else if (data === version) {
    void self.skipWaiting();
    await inTurn(upkeep);
  } else source!.postMessage(version);
}

self.addEventListener('message', (event) => event.waitUntil(hear(event)));
