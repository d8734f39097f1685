export const STYLE_NAMES = ['torn', 'sketch', 'wireframe'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];
