/** Under this key, session storage says which take is this tab's. It survives a reload, and no other tab sees it. */
const KEY = 'framelab-take';

export function readTabNote(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Where the browser refuses, the room has already said that it cannot save. */
export function writeTabNote(note: string): void {
  try {
    sessionStorage.setItem(KEY, note);
  } catch {
    // The note from before stays, and leads to the take as it was last stored.
  }
}
