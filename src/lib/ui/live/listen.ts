import { catalogUrl, roster } from '$lib/browser/library/roster.svelte';
import { CATALOG_EVENTS } from '$lib/library/catalog';

/**
 * Keeps the roster up with the server's folder. A browser allows six connections to a server, so a hidden tab gives
 * up its own, and catches up when it is shown. Returns the way to stop.
 */
export function listenToFolder(): () => void {
  let events: EventSource | undefined;
  function connect(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(catalogUrl(CATALOG_EVENTS));
    events.onmessage = ({ data }) => roster.update(JSON.parse(data));
  }
  connect();
  document.addEventListener('visibilitychange', connect);
  return () => {
    document.removeEventListener('visibilitychange', connect);
    events?.close();
  };
}
