import type { Action } from '../game/character';
import { findEntry } from './entries';
import type { Binding, Kit } from './kit';
import { EVERY_KIND, kindsOf, type Hit, type Move } from './move';
import type { Guard } from './values';

/** `H` and `high` mean different things on different wikis, so the table says `overhead`. */
const GUARD_WORDS: Record<Guard, string> = {
  mid: 'mid',
  low: 'low',
  high: 'overhead',
  unblockable: 'unblockable',
};

/** As the wikis write it: `5P`, `236P`, `[4]6P`, `j.K`, `P+K`, `66`. */
function notationOf(kit: Kit, binding: Binding): string {
  const { buttons, buttonCount, direction, motion, charge, air } = binding;
  if (buttons === 0) return `${direction}${direction}`;
  const pressed = kit.buttons.filter((_, index) => buttons & (1 << index)).join('+');
  const digits = motion.map((digit, index) => (index === 0 && charge > 0 ? `[${digit}]` : digit)).join('');
  const isNeutralTaken = (): boolean =>
    kit.bindings.some((other) => other.buttons === buttons && other.air === air && other.direction === 5);
  const plain = air || buttonCount > 1 || isNeutralTaken() ? '' : 5;
  return `${air ? 'j.' : ''}${digits || direction || plain}${pressed}`;
}

function kindOf({ move, motion, buttons }: Binding): Action['kind'] {
  if (buttons === 0) return 'movement';
  if (move.cost > 0) return 'super';
  if (motion.length > 0) return 'special';
  return move.grab ? 'throw' : 'normal';
}

/** Such as `1-6 full, 7-12 projectile`. */
function describeInvulnerability({ frames, total }: Move): string {
  const spans: string[] = [];
  for (let first = 1, tick = 1; tick <= total; tick++) {
    const bits = frames[tick].invulnerable;
    if (tick < total && frames[tick + 1].invulnerable === bits) continue;
    const kinds = bits === EVERY_KIND ? 'full' : kindsOf(bits).join(' and ');
    if (bits !== 0) spans.push(`${first === tick ? tick : `${first}-${tick}`} ${kinds}`);
    first = tick + 1;
  }
  return spans.join(', ');
}

function describeNotes(move: Move, hits: readonly Hit[]): string {
  const { grab, projectile, cost } = move;
  const count = move.hits.length + (projectile?.hits ?? 0);
  const notes = [
    projectile && 'projectile',
    count > 1 && `${count} hits`,
    grab && (grab.techWindow > 0 ? `${grab.techWindow} ticks to tech` : 'cannot be teched'),
    grab?.swapsSides && 'changes sides',
    hits.some(({ launch }) => launch) && 'launches',
    hits.some(({ chip }) => chip > 0) && 'chips',
    cost > 0 && `costs ${cost} meter`,
  ];
  return notes.filter(Boolean).join(', ');
}

function traitsOf(kit: Kit, move: Move): Action['traits'] {
  const hits = [...move.hits, ...(move.projectile ? kit.moves[move.projectile.move].hits : [])];
  const guards = new Set(hits.map(({ guard }) => GUARD_WORDS[guard]));
  const traits = {
    guard: move.grab ? 'throw' : [...guards].join(', '),
    invulnerable: describeInvulnerability(move),
    notes: describeNotes(move, hits),
  };
  return Object.fromEntries(Object.entries(traits).filter(([, words]) => words !== ''));
}

/** Null for a binding that no input brings out. */
export function actionFor(kit: Kit, binding: Binding): Action | null {
  const entry = findEntry(kit, binding);
  if (entry === null) return null;
  const { move } = binding;
  return {
    move: move.name,
    notation: notationOf(kit, binding),
    kind: kindOf(binding),
    ...entry,
    ...(move.cost > 0 && { needs: { settings: { meterUse: 'refill' } } }),
    cancels: [...move.cancels].map((index) => kit.moves[index].name),
    traits: traitsOf(kit, move),
  };
}
