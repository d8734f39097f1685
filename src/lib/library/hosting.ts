import { CATALOG_FOLDER, EVENTS_PATH, INDEX_PATH } from './catalog';

/** Marks every answer of `framelab serve`, whose pages and catalog are always preferred to stored ones. */
export const SERVED_HEADER = 'Framelab-Serve';

/** The query parameter by which the service worker asks for a file exactly as it was built. */
export const AS_BUILT = 'built';

export const NOT_FOUND_PAGE = '404.html';

/** Whether the file at a path in the site is named after its content, and so can be kept for good. */
export const isFixed = (path: string): boolean =>
  path.startsWith('_app/immutable/') ||
  (path.startsWith(`${CATALOG_FOLDER}/`) && path !== INDEX_PATH && path !== EVENTS_PATH);
