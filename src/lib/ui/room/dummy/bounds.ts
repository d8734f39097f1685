/* As the schemas of slots and dummy settings have them. */

export const MOST_WEIGHT = 100;
export const MOST_REPLIES = 100;
export const LONGEST_NOTATION = 2000;
