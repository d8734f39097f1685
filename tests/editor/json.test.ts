import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJsonc } from '$lib/game/jsonc';
import { readJson, renameJsonKey, setJson } from '$lib/workshop/edit/json';
import { parseTyped } from '$lib/workshop/edit/schema';

const lines = (...texts: string[]) => texts.join('\r\n');

const FILE = lines(
  '\uFEFF// A poke.',
  '{',
  '\t"total":22, /* short */',
  '\t"x-tool": {"keep":1.50},',
  '\t"active": [ 6,8 ], // tight',
  '\t"damage": 30 // last',
  '}',
  '',
);

describe('setJson', () => {
  it('rewrites a value and nothing else', () => {
    expect(setJson(FILE, ['total'], 25)).toBe(FILE.replace('22', '25'));
    expect(setJson(FILE, ['active'], [6, 10])).toBe(FILE.replace('6,8', '6,10'));
  });

  it('leaves an equal value as it is spelled', () => {
    expect(setJson(FILE, ['x-tool'], { keep: 1.5 })).toBe(FILE);
  });

  it('adds a field on a line of its own, after the last one’s comment', () => {
    expect(setJson(FILE, ['launch', 'velocity'], [2, -14])).toBe(
      FILE.replace('30 // last', lines('30, // last', '\t"launch": { "velocity": [2, -14] }')),
    );
  });

  it('keeps a trailing comma, and one line as one line', () => {
    expect(setJson('{\n  "a": 1,\n}', ['b'], 2)).toBe('{\n  "a": 1,\n  "b": 2,\n}');
    expect(setJson('{ "a": [1] }', ['a'], [1, 2])).toBe('{ "a": [1, 2] }');
  });

  it('removes a field with its line, but never a comment', () => {
    expect(setJson(FILE, ['x-tool'], undefined)).toBe(FILE.replace('\r\n\t"x-tool": {"keep":1.50},', ''));
    expect(setJson(FILE, ['damage'], undefined)).toBe(FILE.replace('],', ']').replace('"damage": 30 ', ''));
  });

  it('takes an item out of a list', () => {
    expect(setJson('[1, 2, 3]', [1], undefined)).toBe('[1, 3]');
    expect(setJson('[1, 2, 3]', [2], undefined)).toBe('[1, 2]');
  });

  it('edits the last of a repeated key, which is the one that is read, and removes both', () => {
    expect(setJson('{"a": 1, "a": 2}', ['a'], 3)).toBe('{"a": 1, "a": 3}');
    expect(readJson(setJson('{"a": 1, "a": 2}', ['a'], undefined))).toEqual({});
  });

  it('treats a user’s key as text', () => {
    const text = renameJsonKey(
      setJson('{}', ['normals', 'constructor'], 'a'),
      ['normals', 'constructor'],
      '__proto__',
    );
    expect(setJson(text, ['normals', '__proto__'], '"b"')).toBe('{ "normals": { "__proto__": "\\"b\\"" } }');
  });

  it('turns any value into any other, as valid JSON with its comments', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.integer(),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('a', 'b', '1-2'), tie('value'), { noNullPrototype: true }),
      ),
    }));
    fc.assert(
      fc.property(value, value, fc.boolean(), (before, after, isSpread) => {
        const text = JSON.stringify({ v: before }, null, isSpread ? 2 : 0).replaceAll('\n', ' // note\n');
        const edited = setJson(text, ['v'], after);
        expect(parseJsonc(edited).root).not.toBeNull();
        expect(readJson(edited)).toEqual({ v: after });
      }),
      { numRuns: 300 },
    );
  });
});

describe('what is typed in a field', () => {
  const list = { type: 'array', items: { type: 'number' } } as const;

  it('is read as people write it', () => {
    expect(parseTyped(list, ' [0, 1.5 −2,] ')).toEqual({ value: [0, 1.5, -2] });
    expect(parseTyped({ type: 'array', items: { type: 'string' } }, 'long coat ,base')).toEqual({
      value: ['long coat', 'base'],
    });
    expect(parseTyped({ type: 'number' }, '  ')).toEqual({ value: undefined });
  });

  it('is refused with its cause', () => {
    expect(parseTyped(list, '1, two')).toEqual({ fault: '“two” is not a number.' });
    expect(parseTyped({ type: 'number' }, '1,5')).toEqual({ fault: '“1,5” is not a number.' });
    expect(parseTyped({ type: 'integer' }, '2.5')).toEqual({ fault: 'Use a whole number.' });
  });
});
