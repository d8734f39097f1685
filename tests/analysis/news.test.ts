import { expect, it } from 'vitest';
import { newsTeller, withNews } from '$lib/browser/analysis/news';

it('sends a row once, and again only when it is replaced', () => {
  const newsIn = newsTeller();
  const answer = { rows: [{ move: 'a' }, { move: 'b' }], progress: 0.5 };
  const first = withNews(null, structuredClone(newsIn(answer)));

  answer.rows[1] = { move: 'b, with its combo' };
  answer.rows.push({ move: 'c' });
  const news = structuredClone(newsIn({ ...answer, progress: 1 }));
  expect(news).toEqual({ rows: [null, { move: 'b, with its combo' }, { move: 'c' }], progress: 1 });
  expect(withNews(first, news)).toEqual({ ...answer, progress: 1 });
});
