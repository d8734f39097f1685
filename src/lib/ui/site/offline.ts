import { dev, version } from '$app/environment';
import { resolve } from '$app/paths';
import { toasts, type Toast } from '../common/toasts.svelte';

/** Leaves the network to the art that is on screen. */
const START_DELAY_MS = 2000;
const CHECK_EVERY_MS = 15 * 60_000;

let isStarted = false;
let offered: ServiceWorker | undefined;

const OFFER: Toast = {
  message: 'A new version of Framelab is ready.',
  stays: true,
  action: { label: 'Reload', run: switchOver },
};

function switchOver(): void {
  if (offered!.state === 'installed') offered!.postMessage(null);
  else location.reload();
}

/** A worker of another version answers with its own. One of ours puts its files in use. */
const greet = (worker: ServiceWorker | null): void => worker?.postMessage(version);

function hear({ data, source }: MessageEvent): void {
  if (data === null) return location.reload();
  const worker = source as ServiceWorker;
  // A page that came from the network can be ahead of the active worker, whose successor is still downloading.
  const isOnOffer = worker.state === 'installed' ? data !== version : data > version;
  if (!isOnOffer || worker === offered) return;
  offered = worker;
  toasts.dismiss(OFFER);
  toasts.show(OFFER);
}

async function check(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(`${resolve('/')}service-worker.js`);
    const follow = (worker = registration.installing): void =>
      void (worker && (worker.onstatechange = () => worker.state === 'installed' && greet(worker)));
    registration.onupdatefound = () => follow();
    follow();
    await registration.update().finally(() => greet(registration.waiting ?? registration.active));
  } catch {
    // There is no network, or the browser allows no worker. The lab runs all the same, and the next check tries again.
  }
}

/** The site is over 20 MB, which one who saves data gets only by installing it. */
const isSavingData = (): boolean =>
  (navigator as { connection?: { saveData: boolean } }).connection?.saveData === true &&
  !navigator.serviceWorker.controller &&
  matchMedia('(display-mode: browser)').matches;

/** Has the whole site stored for use offline, and offers each new version. Call it once the page can be used. */
export function keepOffline(): void {
  if (isStarted || dev || !navigator.serviceWorker || isSavingData()) return;
  isStarted = true;
  navigator.serviceWorker.onmessage = hear;
  addEventListener('online', check);
  setTimeout(check, START_DELAY_MS);
  setInterval(check, CHECK_EVERY_MS);
}
