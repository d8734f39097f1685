/* An answer may run to a million cells, so each of its rows crosses to the page only once. */

interface WithRows {
  rows: unknown[];
}

const hasRows = (result: unknown): result is WithRows =>
  Array.isArray((result as Partial<WithRows> | null)?.rows);

/** For one job's results in turn: each with null in place of the rows that the one before it had. */
export function newsTeller(): (result: unknown) => unknown {
  let told: unknown[] = [];
  return (result) => {
    if (!hasRows(result)) return result;
    const rows = result.rows.map((row, index) => (row === told[index] ? null : row));
    told = [...result.rows];
    return { ...result, rows };
  };
}

/** The whole result again, given the one before it. */
export function withNews(before: unknown, news: unknown): unknown {
  if (!hasRows(before) || !hasRows(news)) return news;
  return { ...news, rows: news.rows.map((row, index) => row ?? before.rows[index]) };
}
