import { wrap } from 'comlink';
import { isDataFile, readDraftData, type Workpiece } from '../../workshop/edit/draft';

type Reader = (workpiece: Workpiece) => ReturnType<typeof readDraftData>;

const UNREAD = new Uint8Array();

let reader: Reader | undefined;

/** If the worker cannot start, the page reads by itself, since no edit is stored until it has been read. */
function connect(): Reader {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Reader>(worker);
  return (workpiece) =>
    new Promise((resolve, reject) => {
      const readHere = () => resolve((reader = readDraftData)(workpiece));
      worker.addEventListener('error', readHere);
      remote(workpiece)
        .then(resolve, reject)
        .finally(() => worker.removeEventListener('error', readHere));
    });
}

/** Reads a draft without holding up the page. The worker is told the names of pictures and sounds, and no more. */
export const readInWorker: Reader = ({ files, path }) =>
  (reader ??= connect())({
    path,
    files: new Map(
      Array.from(files, ([each, bytes]) => [each, each === path || isDataFile(each) ? bytes : UNREAD]),
    ),
  });
