/** What stands between a site's address and a link's code. */
export const LINK_MARK = '#r=';

/** Mail filters and redirects percent-encode the mark, once or more, and a line may break inside it. */
const MARK = /(?:#|%(?:25){0,3}23)[\s>]{0,8}r[\s>]{0,8}(?:=|%(?:25){0,3}3d)/i;

/** Whether a URL, its fragment or a pasted message holds a replay link, whole or not. */
export const hasLink = (text: string): boolean => MARK.test(text);

/** What follows each mark, up to the next. */
export const afterMarks = (text: string): string[] => text.split(MARK).slice(1);
