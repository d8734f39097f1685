/** What stands between a site's address and a link's code. */
export const LINK_MARK = '#r=';

/** Mail filters and redirects sometimes percent-encode the mark. */
const MARK = /(?:#|%23)r(?:=|%3d)/i;

/** Whether a URL, its fragment or a pasted message holds a replay link, whole or not. */
export const hasLink = (text: string): boolean => MARK.test(text);

/** All that follows the mark; undefined if there is none. */
export function afterMark(text: string): string | undefined {
  const mark = MARK.exec(text);
  return mark ? text.slice(mark.index + mark[0].length) : undefined;
}
