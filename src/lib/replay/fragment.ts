/** What stands between a site's address and a link's code. */
export const LINK_MARK = '#r=';

/** Whether a URL, its fragment or a pasted message holds a replay link, whole or not. */
export const hasLink = (text: string): boolean => text.includes(LINK_MARK);
