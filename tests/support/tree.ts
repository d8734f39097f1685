import type { FileTree } from '$lib/game/files';
import { treeOf } from '$lib/library/tree';

/** A file tree in memory. Text is saved as UTF-8, bytes as they are, and anything else as JSON. */
export function memoryTree(files: Record<string, unknown>): FileTree {
  return treeOf(
    Object.entries(files).map(([path, content]) => {
      const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
      const bytes = content instanceof Uint8Array ? content : new TextEncoder().encode(text);
      return { path, size: bytes.length, read: async () => bytes };
    }),
  );
}
