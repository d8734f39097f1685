import { bytesOf, rawOf, type Write } from '../../workshop/edit/files';

/* A closing tab cannot wait for the database, so its last edits go to `localStorage` for the next editor to take. */

const keyOf = (draft: string): string => `framelab-draft-edits-${draft}`;

/** Gives whether the browser took them. */
export function rescue(draft: string, edits: Write[]): boolean {
  try {
    localStorage.setItem(
      keyOf(draft),
      JSON.stringify(edits.map(([path, bytes]) => [path, bytes && rawOf(bytes)])),
    );
    return true;
  } catch {
    return false;
  }
}

export function takeRescued(draft: string): Write[] {
  try {
    const edits: [string, string | null][] = JSON.parse(localStorage.getItem(keyOf(draft)) ?? '[]');
    localStorage.removeItem(keyOf(draft));
    return edits.map(([path, raw]) => [path, raw === null ? null : bytesOf(raw)]);
  } catch {
    return [];
  }
}
