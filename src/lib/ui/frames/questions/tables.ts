import { group, sort } from 'd3-array';
import { proveLink, provePunish, proveString } from '$lib/analysis/questions';
import type { Blockstring, Link, LinkRow, Meaty, Named, Opener, Proof } from '$lib/analysis/questions';
import type { Punish, PunishRow, Situation, StringRequest, StringRow } from '$lib/analysis/questions';
import { remembered } from '$lib/analysis/remembered';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';
import { signed } from '$lib/lab/advantage';
import { GAPS, isWide, landing, openerCell, ticks, toneOf, WINDOWS } from './table';
import type { Cell, Column, Finding, Table } from './table';
import { comboClaim, describeGap, describeMeaty, describePunish, replyFinding } from './wording';

/** What an answer was found for. */
export type Asked = [characters: Pair<Character>, situation: Situation];

/** Stands for the first move itself, where a column is about no other. */
const OWN_HITS: Named = { index: -1, notation: 'Own hits', move: 'Between the hits of the first move' };

/** A question whose answer pairs two moves. */
interface Pairing<Row, Item, Subject> {
  label: string;
  corner: string;
  /** Over each first move's own advantage. */
  ownLabel: string;
  own(row: Row): Finding<never>;
  itemsOf(row: Row): Item[];
  secondOf(item: Item): Named;
  findingOf(item: Item, row: Row, asked: Asked): Finding<Subject>;
}

/** A row for each first move that lands, and a column for each second move that any row has. */
function tableFor<Row extends Opener, Item, Subject>(
  pairing: Pairing<Row, Item, Subject>,
): (all: readonly Row[], asked: Asked) => Table<Subject> {
  const { label, corner, ownLabel, own, itemsOf, secondOf, findingOf } = pairing;
  // Rows come in a few at a time, and each is sorted into its cells only once.
  const cellsOf = remembered((row: Row) => group(itemsOf(row), (item) => secondOf(item).index));
  return (all, asked) => {
    const rows = landing(all);
    const fullest = new Map<number, Item[]>();
    for (const row of rows) {
      cellsOf(row).forEach((items, index) => {
        if (items.length > (fullest.get(index)?.length ?? 0)) fullest.set(index, items);
      });
    }
    const seconds = sort(fullest, ([index]) => index);
    const columns = seconds.map(([, items]): Column => {
      const { notation, move } = secondOf(items[0]);
      return { label: notation, title: move, kind: 'move', most: items.length };
    });
    return {
      label,
      corner,
      columns: [{ label: ownLabel, kind: 'figure' }, ...columns],
      rows: rows.map((row) => ({
        id: `${row.move.index}`,
        heading: row.move.notation,
        title: row.move.move,
        cell(column) {
          if (column === 0) return [own(row)];
          const items = cellsOf(row).get(seconds[column - 1][0]);
          return items?.map((item) => findingOf(item, row, asked)) ?? [];
        },
      })),
    };
  };
}

function comboCell({ move, combo, punishes }: PunishRow, isRunning: boolean): Cell<never> {
  if (combo === undefined) return isRunning ? 'Searching…' : 'Not searched';
  if (combo === null) return punishes.length > 0 ? '' : 'Safe';
  const damage = combo.isInfinite ? '∞' : `${combo.damage}`;
  return [
    {
      id: `${move.index} combo`,
      text: `${damage}${combo.isBest ? ' ' : '+'} ${combo.notation}`,
      title: combo.notation,
      claim: `After blocking ${move.notation}: ${comboClaim(combo)}`,
      prove: () => combo.proof,
    },
  ];
}

/** A punish, the take that shows it, and the tick on which its defender last blocked. */
export type PunishSubject = { punish: Punish; blockedAt: number; prove(): Proof };

const punishPairs = tableFor({
  label: 'Punishes',
  corner: 'Blocked',
  ownLabel: 'On block',
  own: (row: PunishRow) => openerCell(row, 'block'),
  itemsOf: ({ punishes }) => punishes,
  secondOf: ({ reply }: Punish) => reply,
  findingOf(punish, { move, blockedAt }, asked): Finding<PunishSubject> {
    const prove = (): Proof => provePunish(...asked, move, punish);
    return {
      id: `${move.index} ${punish.reply.index}`,
      text: `${punish.window}`,
      shade: WINDOWS.shadeOf(punish.window),
      title: `${punish.reply.notation} punishes ${move.notation}`,
      claim: describePunish(punish),
      prove,
      subject: { punish, blockedAt: blockedAt!, prove },
    };
  },
});

/** The best combo follows the replies, unless they are so many that it would be lost there. */
export function punishTable(
  all: readonly PunishRow[],
  asked: Asked,
  isRunning: boolean,
): Table<PunishSubject> {
  const rows = landing(all);
  const table = punishPairs(rows, asked);
  const place = isWide(table) ? 1 : table.columns.length;
  return {
    ...table,
    columns: table.columns.toSpliced(place, 0, { label: 'Best combo', kind: 'text' }),
    rows: table.rows.map((row, index) => ({
      ...row,
      cell: (column) =>
        column === place ? comboCell(rows[index], isRunning) : row.cell(column > place ? column - 1 : column),
    })),
  };
}

export const linkTable = tableFor({
  label: 'Links and cancels',
  corner: 'First',
  ownLabel: 'On hit',
  own: (row: LinkRow) => openerCell(row, 'hit', row.knockdown ? 'KD ' : ''),
  itemsOf: ({ links }) => links,
  secondOf: ({ next }: Link) => next,
  findingOf: (link, { move }, asked): Finding<never> => ({
    id: `${move.index} ${link.next.index} ${link.joint}`,
    text: `${link.window}`,
    shade: WINDOWS.shadeOf(link.window),
    isCancel: link.joint === 'cancel',
    title: link.notation,
    claim: `A ${link.joint} with a window of ${ticks(link.window)}, for ${link.damage} damage.`,
    prove: () => proveLink(...asked, move, link),
  }),
});

export const gapTable = tableFor({
  label: 'Gaps',
  corner: 'Blocked',
  ownLabel: 'On block',
  own: (row: StringRow) => openerCell(row, 'block'),
  itemsOf: ({ strings }) => strings,
  secondOf: ({ next }: Blockstring) => next ?? OWN_HITS,
  findingOf: (string, { move }, asked): Finding<StringRequest> => ({
    id: `${move.index} ${string.next?.index} ${string.place}`,
    text: `${string.gap}`,
    shade: GAPS.shadeOf(string.gap),
    isCancel: string.joint === 'cancel',
    title: string.next ? string.notation : `Between the hits of ${string.notation}`,
    claim: describeGap(string),
    prove: () => proveString(...asked, move, string),
    subject: { ...asked[1], first: move, string },
  }),
});

/** By attack, those that keep their own time first. */
export function meatyTable(
  label: string,
  found: readonly Meaty[],
  reversal: string | undefined,
): Table<never> {
  function cellsOf(meaty: Meaty): Cell<never>[] {
    const { notation, manual, activeTick, onHit, onBlock, proof, blockProof } = meaty;
    const shown = { title: notation, claim: describeMeaty(meaty), prove: () => proof };
    const id = `${label} ${notation}`;
    const timing = manual ? `${manual.way} ${manual.ticks}, window ${manual.window}` : 'automatic';
    const onBlockCell = { ...shown, id: `${id} block`, text: signed(onBlock), tone: toneOf(onBlock) };
    const reply = meaty.reversal && replyFinding(meaty.reversal, id, notation);
    return [
      [{ ...shown, id, text: timing }],
      `${activeTick}`,
      [
        {
          ...shown,
          id: `${id} hit`,
          text: (meaty.knockdown ? 'KD ' : '') + signed(onHit),
          tone: toneOf(onHit),
        },
      ],
      blockProof
        ? [{ ...onBlockCell, title: `${notation}, blocked`, prove: () => blockProof }]
        : signed(null),
      ...(reversal ? [reply ? [{ ...reply, text: meaty.reversal!.verdict }] : signed(null)] : []),
    ];
  }
  const isManual = ({ manual }: Meaty): number => Number(manual !== null);
  return {
    label,
    corner: 'Set-up',
    columns: [
      { label: 'Timing', kind: 'text' },
      ...['Active tick', 'On hit', 'On block'].map((each) => ({ label: each, kind: 'figure' }) as const),
      ...(reversal ? [{ label: `Their ${reversal}`, kind: 'text' } as const] : []),
    ],
    rows: found
      .toSorted((a, b) => isManual(a) - isManual(b) || a.attack.index - b.attack.index)
      .map((meaty) => ({
        id: `${label} ${meaty.notation}`,
        heading: meaty.notation,
        title: meaty.attack.move,
        cell: (column) => cellsOf(meaty)[column],
      })),
  };
}
