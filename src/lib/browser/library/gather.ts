import { checkFileCount, isSkippedFolder } from '../../library/tree';
import type { Upload } from '../../library/upload';

export const pickedFiles = (files: Iterable<File>): Upload[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** The browser hands over a folder's entries in batches. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    checkFileCount(entries.push(...batch));
  }
}

/** Call it within the drop event, since the browser empties the transfer afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Upload[]> {
  const roots = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  // Files dragged from another program, and not from a folder, have no entries.
  if (roots.length === 0) return pickedFiles(transfer.files);

  const uploads: Upload[] = [];
  async function walk(entry: FileSystemEntry, path: string): Promise<void> {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return checkFileCount(uploads.push({ path, file }));
    }
    const inside = await entriesOf(entry as FileSystemDirectoryEntry);
    const wanted = inside.filter(({ isFile, name }) => isFile || !isSkippedFolder(name));
    await Promise.all(wanted.map((child) => walk(child, `${path}/${child.name}`)));
  }
  await Promise.all(roots.map((root) => walk(root, root.name)));
  return uploads;
}
