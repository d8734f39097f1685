export interface KeyHandlers {
  /** `byPointer` is whether the pointer, and not Tab, last moved the focus. Returns whether the game took the key. */
  down(event: KeyboardEvent, byPointer: boolean): boolean;
  up(code: string): void;
  /** Releases may go unheard from here on. */
  lost(): void;
}

/** Listens ahead of the page, which never sees the keys that the game takes. */
export function listenToKeyboard(handlers: KeyHandlers, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const taken = new Set<string>();
  let byPointer = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code === 'Tab') byPointer = false;
    if (!handlers.down(event, byPointer)) return;
    taken.add(event.code);
    event.preventDefault();
    event.stopPropagation();
  }

  function onKeyUp(event: KeyboardEvent): void {
    // A button is pressed by the release of Space.
    if (taken.delete(event.code)) event.preventDefault();
    // macOS reports no release of a key while Command is down.
    if (event.key === 'Meta') handlers.lost();
    else handlers.up(event.code);
  }

  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('keyup', onKeyUp, options);
  window.addEventListener('pointerdown', () => (byPointer = true), options);
  for (const type of ['blur', 'contextmenu']) window.addEventListener(type, handlers.lost, { signal });
  document.addEventListener('visibilitychange', handlers.lost, { signal });
}
