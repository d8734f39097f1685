import type { Action } from '../game/character';
import { ENDLESS_SECONDS, isBlocked, type Measured } from './measure';
import type { Outcome } from './outcome';

const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1).replace(/\.?$/, '.');

function guardNote(guarded: Outcome, declaredGuard: string | undefined): string | false {
  if (!isBlocked(guarded)) return !declaredGuard && !guarded.leadInLanded && 'cannot be blocked';
  const breaks = guarded.contacts.some(({ detail }) => detail === 'guard-break');
  if (guarded.knockdown) return 'knocks down through a guard';
  return breaks && 'breaks a guard';
}

function measuringNotes(
  { traits, needs }: Action,
  { timing, landing, hit, guarded, isOverloaded }: Measured,
): (string | false | null)[] {
  if (isOverloaded) return ['not measured: it fills the stage with too many boxes'];
  if (!timing)
    return [needs?.opponent ? 'this opponent could not be grabbed' : 'does not come out from standing'];
  const endless = timing.total === null && 'does not end by itself';
  if (!landing || !hit) return [endless, timing.active.length > 0 && 'could not be landed on this opponent'];

  const { stance, distance, characters } = landing.staging;
  const { ruleset } = characters[0];
  const declared = traits.notes?.split(', ') ?? [];
  const hits = hit.contacts.length;
  const how = [
    timing.startsInAir && !timing.hold && 'on the latest press that lands',
    distance !== ruleset.touching(...characters) && `from ${distance} px`,
    hit.leadInLanded && !timing.hold && 'after the moves before it hit',
    endless && `over ${ENDLESS_SECONDS} seconds`,
  ].filter(Boolean);
  return [
    endless,
    hits > 1 && !declared.includes(`${hits} hits`) && `lands ${hits} hits`,
    hit.contacts.some(({ projectile }) => projectile) && !declared.includes('projectile') && 'projectile',
    hit.contacts.slice(1).some(({ combo }) => combo === 1) && 'has a gap between hits',
    timing.hold === 'kept' && 'keeps the hold',
    guarded && stance === 0 && guardNote(guarded, traits.guard),
    hit.backfired && 'hurts its user too',
    stance > 0 && `only hits an opponent set to ${ruleset.stances[stance].label.toLowerCase()}`,
    how.length > 0 && `measured ${how.join(', ')}`,
    landing.tick > timing.active[0].from && `first lands on tick ${landing.tick}`,
    hit.contacts.some(({ detail }) => detail === 'armour') && 'absorbed by armour',
  ];
}

/** What a reader has to know to trust a row, as short sentences. */
export const notesOn = (action: Action, measured: Measured): string[] =>
  [action.traits.notes, ...measuringNotes(action, measured)].flatMap((note) => (note ? sentence(note) : []));
