import { printable } from '../../analysis/printable';
import { markdownText } from '../../analysis/table-text';
import { PLAYERS } from '../../game/player';
import { counted } from '../../lab/combo/wording';
import type { PatchNotes } from './index';
import type { Change } from './moves';
import type { Ending, ReplayChange, TrialChange } from './replays';
import type { Route, RouteChanges } from './routes';

/** Words, and notation to be set as code. Any of it may be a user's own text. */
export type Line = (string | { code: string })[];

export interface Section {
  title: string;
  lines: Line[];
}

const changeText = ({ figure, before, after }: Change): string => `${figure} ${before} → ${after}`;

const routeLine = ({ notation, blocked }: Route): Line =>
  blocked === undefined
    ? [{ code: notation }]
    : [{ code: notation }, ' against a blocked ', { code: blocked }];

const routeSections = (name: string, { gained, lost, retimed }: RouteChanges): Section[] => [
  {
    title: `${name} gained`,
    lines: gained.map((route) => [...routeLine(route), ` (${route.window}-tick window)`]),
  },
  { title: `${name} lost`, lines: lost.map(routeLine) },
  {
    title: `${name} with another window`,
    lines: retimed.map((route) => [
      ...routeLine(route),
      `: ${route.windowBefore} → ${counted(route.window, 'tick')}`,
    ]),
  },
];

const LANDED = { hits: 'hits', blocked: 'attacks blocked', damage: 'damage', longestCombo: 'longest combo' };
const LEFT_WITH = { health: 'health', x: 'x', y: 'y', z: 'z' };

/** Where the fighters end up is told only when all that they land is as before. */
function endingText({ before, after }: ReplayChange): string {
  const differences = (labels: Partial<Record<keyof Ending, string>>): string[] =>
    PLAYERS.flatMap((player) => {
      const keys = (Object.keys(labels) as (keyof Ending)[]).filter(
        (key) => before[player][key] !== after[player][key],
      );
      const changes = keys.map((key) => `${labels[key]} ${before[player][key]} → ${after[player][key]}`);
      return changes.length > 0 ? `player ${player + 1} ${changes.join(', ')}` : [];
    });
  return differences(LANDED).join('; ') || differences(LEFT_WITH).join('; ');
}

function trialText({ before, after }: TrialChange): string {
  if (after.failure !== null) return `no longer works: ${after.failure}`;
  if (before.failure !== null) return `now works, for ${after.damage} damage`;
  const figures = (['hits', 'damage'] as const).filter((figure) => before[figure] !== after[figure]);
  return figures.map((figure) => `${figure} ${before[figure]} → ${after[figure]}`).join(', ');
}

const fromTick = (tick: number | null): string => (tick === null ? '' : `, from tick ${tick}`);

/** Those that have something to say. */
export function sectionsOf({
  fighter,
  moves,
  links,
  punishes,
  infinites,
  replays,
  trials,
}: PatchNotes): Section[] {
  const named = ({ input, move }: { input: string; move: string }): Line => [{ code: input }, ` ${move}`];
  const loopLine = ({ loop, corner }: { loop: string; corner: boolean }): Line => [
    { code: loop },
    corner ? ', repeated in the corner' : ', repeated',
  ];
  const sections: Section[] = [
    { title: 'Fighter', lines: fighter.map((change) => [changeText(change)]) },
    {
      title: 'Frame data',
      lines: moves.changed.flatMap((move) =>
        move.changes.map((change) => [...named(move), `: ${changeText(change)}`]),
      ),
    },
    { title: 'Moves added', lines: moves.added.map(named) },
    { title: 'Moves removed', lines: moves.removed.map(named) },
    { title: 'New infinites', lines: infinites.gained.map(loopLine) },
    { title: 'Infinites removed', lines: infinites.lost.map(loopLine) },
    ...routeSections('Links', links),
    ...routeSections('Punishes', punishes),
    {
      title: 'Replays that end differently',
      lines: replays.changed.map((change) => [
        `“${change.name}”${fromTick(change.tick)}: ${endingText(change)}`,
      ]),
    },
    {
      title: 'Trials that end differently',
      lines: trials.changed.map((change) => [
        `“${change.name}” `,
        { code: change.notation },
        `${fromTick(change.tick)}: ${trialText(change)}`,
      ]),
    },
  ];
  return sections.filter(({ lines }) => lines.length > 0);
}

/** What finished notes have to add: what was looked at, and how far they can be trusted. */
export function remarksOn(notes: PatchNotes): string[] {
  const { before, after, replays, trials, infinites } = notes;
  if (before.hash === after.hash) return ['No changes: the two versions play exactly alike.'];
  const remarks = [
    sectionsOf(notes).length === 0 && 'The gameplay data differs, but in nothing that is measured here.',
    replays.checked + trials.checked > 0 &&
      `Checked ${counted(replays.checked, 'replay')} and ${counted(trials.checked, 'trial')}.`,
    !infinites.complete && 'The search for infinites stopped before it had tried everything.',
  ];
  return remarks.filter((remark) => remark !== false);
}

/** Nothing is escaped inside a code span, so its fence has to be longer than any run of backticks in it. */
function codeSpan(code: string): string {
  const longest = Math.max(0, ...(code.match(/`+/g) ?? []).map(({ length }) => length));
  const [fence, space] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${space}${printable(code)}${space}${fence}`;
}

/** No line starts with a user's text, which could there begin a list or a heading. */
export function toMarkdown(notes: PatchNotes): string {
  const names = [...new Set([notes.before.name, notes.after.name])].join(' → ');
  const item = (line: Line): string =>
    `- ${line.map((part) => (typeof part === 'string' ? markdownText(part) : codeSpan(part.code))).join('')}`;
  const blocks = [
    `# Patch notes: ${markdownText(names).replaceAll('#', '\\#')}`,
    ...sectionsOf(notes).flatMap(({ title, lines }) => [`## ${title}`, lines.map(item).join('\n')]),
    ...remarksOn(notes),
  ];
  return `${blocks.join('\n\n')}\n`;
}
