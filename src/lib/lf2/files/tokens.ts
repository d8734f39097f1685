import { keyFor } from './vocabulary';

export interface Token {
  /** A `tag` is `<frame>`, a `key` is `wait:` and a `word` is anything else. */
  kind: 'tag' | 'key' | 'word' | 'end';
  /** Without a tag's brackets or a key's colon. Tags and known keys are in the game's own letter case. */
  text: string;
  /** Offsets into the source, so that one value can be rewritten in place. */
  start: number;
  end: number;
  line: number;
}

const code = (character: string): number => character.charCodeAt(0);

const LINE_FEED = code('\n');
const RETURN = code('\r');
const SPACE = code(' ');
const TILDE = code('~');
const HASH = code('#');
const COLON = code(':');
const OPEN_TAG = code('<');

const TAG = /<\w{1,40}>/y;
const DRIVE = /[A-Za-z]:[\\/]/y;
const SHEET_LABEL = /file ?\([-\d \t~]{0,40}\)[ \t]{0,9}:/iy;
const LATE_COLON = /[ \t]{1,9}:/y;
const NUMBER = /[-+.\d]/y;
const WIDE_SPACE = /\s/;

const isSpace = (unit: number): boolean =>
  unit <= SPACE || (unit > TILDE && WIDE_SPACE.test(String.fromCharCode(unit)));

/** Walks the words of a data file, leaving out `#` comments. `next` is the token that `take` will give. */
export class Tokens {
  next: Token;
  private at = 0;
  private line = 1;

  constructor(private readonly source: string) {
    this.next = this.scan();
  }

  take(): Token {
    const token = this.next;
    this.next = this.scan();
    return token;
  }

  private matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.source);
  }

  private skipBlanks(): void {
    const { source } = this;
    let inComment = false;
    for (; this.at < source.length; this.at++) {
      const unit = source.charCodeAt(this.at);
      if (unit === LINE_FEED || (unit === RETURN && source.charCodeAt(this.at + 1) !== LINE_FEED)) {
        this.line++;
        inComment = false;
      } else if (unit === HASH) inComment = true;
      else if (!inComment && !isSpace(unit)) return;
    }
  }

  private scan(): Token {
    this.skipBlanks();
    const { source, at: start } = this;
    if (start === source.length) return this.finish('end', '', start);
    if (source.charCodeAt(start) === OPEN_TAG && this.matches(TAG, start)) {
      return this.finish('tag', source.slice(start + 1, TAG.lastIndex - 1).toLowerCase(), TAG.lastIndex);
    }
    if (this.matches(SHEET_LABEL, start)) return this.finish('key', 'file', SHEET_LABEL.lastIndex);
    let end = start;
    for (; end < source.length; end++) {
      const unit = source.charCodeAt(end);
      if (unit === COLON && !this.matches(DRIVE, start)) {
        const key = source.slice(start, end);
        return this.finish('key', keyFor(key) ?? key, end + 1);
      }
      if (isSpace(unit) || (unit === OPEN_TAG && this.matches(TAG, end))) break;
      // A comment may follow a number directly, but a file name may hold a `#`.
      if (unit === HASH && this.matches(NUMBER, start)) break;
    }
    const word = source.slice(start, end);
    const key = source.charCodeAt(start) > COLON ? keyFor(word) : undefined;
    if (key && this.matches(LATE_COLON, end)) return this.finish('key', key, LATE_COLON.lastIndex);
    // The header's keys need no colon. Those have an underscore, which a plain word such as a frame's name lacks.
    return this.finish('word', key?.includes('_') ? key : word, end);
  }

  private finish(kind: Token['kind'], text: string, end: number): Token {
    const token = { kind, text, start: this.at, end, line: this.line };
    this.at = end;
    return token;
  }
}
