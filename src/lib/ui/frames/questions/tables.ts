import type {
  Blockstring,
  LinkRow,
  Meaty,
  Named,
  Punish,
  PunishRow,
  StringRow,
} from '$lib/analysis/questions';
import { signed } from '$lib/lab/advantage';
import { distinct, GAPS, landing, moveColumn, openerCell, ticks, toneOf, WINDOWS } from './table';
import type { Finding, Table } from './table';
import { comboClaim, describeGap, describeMeaty, describePunish, replyFinding } from './wording';

const headingOf = ({ notation, move }: Named): { heading: string; title: string } => ({
  heading: notation,
  title: move,
});

/** A punish, and the tick on which its defender last blocked. */
export type PunishSubject = { punish: Punish; blockedAt: number };

function comboCell({ move, combo, punishes }: PunishRow, isRunning: boolean): Finding<never>[] | string {
  if (combo === undefined) return isRunning ? 'Searching…' : 'Not searched';
  if (combo === null) return punishes.length > 0 ? '' : 'Safe';
  const damage = combo.isInfinite ? '∞' : `${combo.damage}`;
  return [
    {
      id: `${move.index} combo`,
      text: `${damage}${combo.isBest ? ' ' : '+'} ${combo.notation}`,
      title: combo.notation,
      claim: `After blocking ${move.notation}: ${comboClaim(combo)}`,
      proof: combo.proof,
    },
  ];
}

/** The most punishable moves come first. */
export function punishTable(all: readonly PunishRow[], isRunning: boolean): Table<PunishSubject> {
  const rows = landing(all).sort((a, b) => (a.advantage ?? 0) - (b.advantage ?? 0));
  const replies = distinct(rows.flatMap(({ punishes }) => punishes.map(({ reply }) => reply)));
  const cell = ({ move, blockedAt }: PunishRow, punish: Punish): Finding<PunishSubject> => ({
    id: `${move.index} ${punish.reply.index}`,
    text: `${punish.window}`,
    shade: WINDOWS.shadeOf(punish.window),
    title: `${punish.reply.notation} punishes ${move.notation}`,
    claim: describePunish(punish),
    proof: punish.proof,
    subject: { punish, blockedAt: blockedAt! },
  });
  return {
    label: 'Punishes',
    corner: 'Blocked',
    columns: [
      { label: 'On block', kind: 'figure' },
      ...replies.map(moveColumn),
      { label: 'Best combo', kind: 'text' },
    ],
    rows: rows.map((row) => ({
      ...headingOf(row.move),
      cells: [
        [openerCell(row, 'block')],
        ...replies.map(({ index }) =>
          row.punishes.filter(({ reply }) => reply.index === index).map((punish) => cell(row, punish)),
        ),
        comboCell(row, isRunning),
      ],
    })),
  };
}

export function linkTable(all: readonly LinkRow[]): Table<never> {
  const rows = landing(all);
  const seconds = distinct(rows.flatMap(({ links }) => links.map(({ next }) => next)));
  return {
    label: 'Links and cancels',
    corner: 'First',
    columns: [{ label: 'On hit', kind: 'figure' }, ...seconds.map(moveColumn)],
    rows: rows.map((row) => ({
      ...headingOf(row.move),
      cells: [
        [openerCell(row, 'hit', row.knockdown ? 'KD ' : '')],
        ...seconds.map(({ index }) =>
          row.links
            .filter(({ next }) => next.index === index)
            .map(({ joint, notation, window, damage, proof }) => ({
              id: `${row.move.index} ${index} ${joint}`,
              text: `${window}`,
              shade: WINDOWS.shadeOf(window),
              isCancel: joint === 'cancel',
              title: notation,
              claim: `A ${joint} with a window of ${ticks(window)}, for ${damage} damage.`,
              proof,
            })),
        ),
      ],
    })),
  };
}

/** A string, by its first move and its place in that move's row. */
export type GapSubject = { first: number; place: number };

export function gapTable(all: readonly StringRow[]): Table<GapSubject> {
  const rows = landing(all);
  const strings = rows.flatMap((row) => row.strings);
  const seconds = distinct(strings.flatMap(({ next }) => next ?? []));
  const hasInner = strings.some(({ next }) => next === null);
  function cell({ move, strings }: StringRow, string: Blockstring): Finding<GapSubject> {
    const place = strings.indexOf(string);
    return {
      id: `${move.index} ${place}`,
      text: `${string.gap}`,
      shade: GAPS.shadeOf(string.gap),
      isCancel: string.joint === 'cancel',
      title: string.next ? string.notation : `Between the hits of ${string.notation}`,
      claim: describeGap(string),
      proof: string.proof,
      subject: { first: move.index, place },
    };
  }
  const keys = [...(hasInner ? [undefined] : []), ...seconds.map(({ index }) => index)];
  return {
    label: 'Gaps',
    corner: 'Blocked',
    columns: [
      { label: 'On block', kind: 'figure' },
      ...(hasInner ? [{ label: 'Own hits', kind: 'move' } as const] : []),
      ...seconds.map(moveColumn),
    ],
    rows: rows.map((row) => ({
      ...headingOf(row.move),
      cells: [
        [openerCell(row, 'block')],
        ...keys.map((key) =>
          row.strings.filter(({ next }) => next?.index === key).map((string) => cell(row, string)),
        ),
      ],
    })),
  };
}

/** By attack, those that keep their own time first. */
export function meatyTable(
  label: string,
  found: readonly Meaty[],
  reversal: string | undefined,
): Table<never> {
  function cellsOf(meaty: Meaty): Table<never>['rows'][number]['cells'] {
    const { notation, manual, activeTick, onHit, onBlock, proof, blockProof } = meaty;
    const shown = { title: notation, claim: describeMeaty(meaty), proof };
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
      blockProof ? [{ ...onBlockCell, title: `${notation}, blocked`, proof: blockProof }] : signed(null),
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
      .map((meaty) => ({ heading: meaty.notation, title: meaty.attack.move, cells: cellsOf(meaty) })),
  };
}
