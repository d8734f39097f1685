/** Files from anywhere: a folder on disk, a drop, a zip or the browser's storage. */
export interface FileTree {
  /** Every file, relative to the root, with forward slashes. */
  readonly paths: readonly string[];
  /** In bytes, known without reading, so that limits come first. */
  size(path: string): number;
  read(path: string): Promise<Uint8Array>;
}
