import { usedColumns } from '../../lib/analysis/columns';
import { moveData, rowOf, rowsFor, type FrameRow } from '../../lib/analysis/frame-table';
import { toCsv, toMarkdown, toWiki } from '../../lib/analysis/table-text';
import { loadCharacter, loadOpponent } from '../characters';
import { print, printJson } from '../output';

interface FramesOptions {
  against?: string;
  json?: boolean;
  csv?: boolean;
  wiki?: boolean;
  markdown?: boolean;
}

async function terminalTable(rows: readonly FrameRow[]): Promise<string[]> {
  const { tableOf } = await import('../columns');
  const columns = usedColumns(rows);
  return tableOf(
    columns,
    rows.map((row) => columns.map((column) => column.show(row))),
  );
}

export async function frames(reference: string, options: FramesOptions): Promise<void> {
  const character = await loadCharacter(reference);
  const against = await loadOpponent(character, options.against);
  const rows = rowsFor(character).map((row) => rowOf(moveData(...row, against)));
  if (options.json) return printJson(rows);
  if (options.csv) return print([toCsv(rows)]);
  if (options.wiki) return print([toWiki(rows)]);
  if (options.markdown) return print([toMarkdown(rows)]);
  return print(await terminalTable(rows));
}
