/** Control codes, line breaks, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A user's text on one line, with whatever a terminal would obey spelt out: `\u001b`. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
