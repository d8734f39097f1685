/* A user's words as the name of a file or a folder, on any system. */

const LONGEST = 60;

/** Windows keeps these for devices, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** The name less what a system refuses in one, and less the marks that make the Library skip it. It may be empty. */
export const portableName = (name: string): string =>
  [...name.normalize().replace(/[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]/gu, '_')]
    .slice(0, LONGEST)
    .join('')
    .replace(/^[._\s]+|[.\s]+$/g, '')
    .replace(DEVICE, '$1_');

/** The words of a name, joined so that it can also be typed as an id. */
export const folderNameFor = (name: string): string =>
  portableName(name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*/gu)?.join('-') ?? 'fighter');
