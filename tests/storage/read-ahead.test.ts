import { readingAhead } from '$lib/browser/library/read-ahead';
import { expect, it } from 'vitest';

it('files that are read together each come back as they were', async () => {
  const texts = Array.from({ length: 300 }, (_, index) => `${index}`.repeat(index % 4));
  const uploads = texts.map((text, index) => ({
    path: `top/${index}.${index % 7 ? 'json' : 'other'}`,
    file: new Blob([text]),
  }));
  const read = await Promise.all(readingAhead(uploads).map(({ file }) => file.arrayBuffer()));
  expect(read.map((bytes) => new TextDecoder().decode(bytes))).toEqual(texts);
});
