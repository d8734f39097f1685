import type { Blockstring, Meaty, Punish, Reply, Verdict, Wakeup } from '$lib/analysis/questions';
import type { Character } from '$lib/game/character';
import { signed } from '$lib/lab/advantage';
import { ticks, type Finding } from './table';

export const VERDICTS: Record<Verdict, { heading: string; claim: string }> = {
  wins: { heading: 'Win', claim: 'wins: only the attacker is hit' },
  trades: { heading: 'Trade', claim: 'trades: both are hit' },
  loses: { heading: 'Lose', claim: 'loses: only the defender is hit' },
  teched: { heading: 'Tech', claim: 'ends in a throw that is escaped' },
  blocked: { heading: 'Blocked', claim: 'is blocked: the attacker recovers in time' },
  misses: { heading: 'Miss', claim: 'misses, and nobody is hit' },
};

export const replyFinding = (
  { reply, verdict, proof }: Reply,
  id: string,
  against: string,
): Finding<never> => ({
  id: `${id} reply ${reply.index}`,
  text: reply.notation,
  title: `${reply.notation} against ${against}`,
  claim: `${reply.notation}, begun as early as it can be, ${VERDICTS[verdict].claim}.`,
  prove: () => proof,
});

export function describePunish({ window, delay, damage }: Punish): string {
  let opens = 'on the first free tick';
  if (delay > 0) opens = `${ticks(delay)} after the first free one`;
  if (delay < 0) opens = 'out of the guard itself';
  return `${damage} damage, with a window of ${ticks(window)} that opens ${opens}.`;
}

export function comboClaim(combo: { damage: number; isInfinite: boolean; isBest: boolean }): string {
  if (combo.isInfinite) return 'It can be repeated for ever.';
  const doubt = combo.isBest
    ? 'No combo does more.'
    : 'The search was cut short, so there may be a better one.';
  return `${combo.damage} damage. ${doubt}`;
}

export function describeKnockdown({ knockdown: { move, advantage }, protection }: Wakeup): string {
  if (protection === null) return `${move.notation} does not knock down here.`;
  const shield =
    protection > 0 ? `, and the opponent can act for ${ticks(protection)} before they can be hit` : '';
  return `${move.notation} is KD ${signed(advantage)}${shield}.`;
}

export function describeGap({ gap, joint, isDelayed, isBlocked }: Blockstring): string {
  const what = gap === 0 ? 'A true blockstring: the defender is never free' : `A gap of ${ticks(gap)}`;
  const how = joint === 'cancel' ? `, with the cancel as ${isDelayed ? 'late' : 'early'} as it goes` : '';
  return `${what}${how}.${isBlocked ? '' : ' The second blow goes through the guard.'}`;
}

/** A frame trap leaves room to press a button, and beats every normal that is pressed. */
export function judgeGap({ gap }: Blockstring, replies: Reply[], { actions }: Character): string {
  if (replies.length === 0) return gap === 0 ? 'No reply can begin.' : 'No reply can be entered in time.';
  const beaten = replies.filter(({ verdict }) => verdict === 'loses');
  const normals = replies.filter(({ reply }) => actions[reply.index].kind === 'normal');
  const isTrap = normals.length > 0 && normals.every(({ verdict }) => verdict === 'loses');
  return `${isTrap ? 'A frame trap: every normal loses. ' : ''}It beats ${beaten.length} of ${replies.length} replies.`;
}

export function describeMeaty({ manual, activeTick, pressTick }: Meaty): string {
  const timing = manual
    ? `${manual.way === 'wait' ? 'Wait' : 'Walk'} for ${ticks(manual.ticks)} first; the window is ${ticks(manual.window)}.`
    : 'Each step begins on the first free tick.';
  const press = pressTick === null ? '' : ` Press on tick ${pressTick} of the jump.`;
  return `It lands on its active tick ${activeTick}, as soon as the opponent can be hit. ${timing}${press}`;
}
