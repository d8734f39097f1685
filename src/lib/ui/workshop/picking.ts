import { checkImportSize } from '$lib/library/tree';
import type { Picture } from '$lib/workshop/edit/pictures';

/** Asks for image files. Resolves to none if the author thinks better of it. */
export async function pickPictures(accept: string, multiple: boolean): Promise<Picture[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const files = [...input.files!];
  checkImportSize(files);
  return Promise.all(
    files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}
