import { isSame, type Files } from './files';

/** What saving to a folder would do. */
export interface SavePlan {
  /** Null removes a file. */
  writes: [path: string, content: Uint8Array | null][];
  /** Those of the writes that would replace something which the draft never held. */
  foreign: string[];
}

/**
 * Only files that differ are written. `earlier` are the draft's past versions, which may be replaced without
 * asking; a file is removed only if it is one of those.
 */
export async function planSave(
  files: Files,
  earlier: readonly Files[],
  readExisting: (path: string) => Promise<Uint8Array | undefined>,
): Promise<SavePlan> {
  const plan: SavePlan = { writes: [], foreign: [] };
  for (const path of new Set([files, ...earlier].flatMap((version) => [...version.keys()]))) {
    const [wanted, existing] = [files.get(path), await readExisting(path)];
    const isOurs = !existing || earlier.some((version) => isSame(existing, version.get(path)));
    if (!wanted) {
      if (existing && isOurs) plan.writes.push([path, null]);
    } else if (!isSame(wanted, existing)) {
      plan.writes.push([path, wanted]);
      if (!isOurs) plan.foreign.push(path);
    }
  }
  return plan;
}
