const WIDTH = 110;

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${fieldsOf(value, oneLine).join(', ')} }`;
}

const fieldsOf = (object: object, write: (value: unknown) => string): string[] =>
  Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${write(value)}`);

export function indented(value: unknown, indent: string): string {
  const line = oneLine(value);
  if (typeof value !== 'object' || value === null) return line;
  const isNumbers = Array.isArray(value) && value.every((item) => typeof item === 'number');
  if (isNumbers || (indent !== '' && indent.length + line.length <= WIDTH)) return line;
  const inner = (item: unknown): string => indented(item, `${indent}  `);
  const [open, items, close] = Array.isArray(value)
    ? ['[', value.map(inner), ']']
    : ['{', fieldsOf(value, inner), '}'];
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close}`;
}

/** JSON as a person would lay it out: whatever fits on a line, such as a list of rects, stays on one. */
export const tidyJson = (value: unknown): string => `${indented(value, '')}\n`;
