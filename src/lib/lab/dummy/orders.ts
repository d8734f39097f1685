import type { Character } from '../../game/character';
import type { Input } from '../../game/input';
import { InputError } from '../../game/problem';
import { parseNotation, type Step } from '../notation';
import { slotInputs, type Slot } from '../slot';
import { TRIGGERS, type DummySettings, type Reply, type Trigger } from './settings';

export interface Recording {
  inputs: ArrayLike<Input>;
  weight: number;
}

export type Reversal = { weight: number; delay: number } & ({ steps: readonly Step[] } | Recording);

/** The dummy's settings, worked out for one character. */
export interface Orders {
  settings: DummySettings;
  tickRate: number;
  stance: readonly Input[];
  reversals: Record<Trigger, Reversal[]>;
  loop: Recording[];
  /** Why some replies are left out, such as a move that this character lacks. */
  problems: { trigger: Trigger; reply: Reply; message: string }[];
}

export function ordersFor(
  character: Character,
  settings: DummySettings,
  slots: readonly Slot[] = [],
): Orders {
  const { ruleset, buttons } = character;
  const usable = new Map(slots.filter((slot) => slot.ruleset === ruleset.id).map((slot) => [slot.id, slot]));
  const problems: Orders['problems'] = [];

  function reversalOf(reply: Reply): Reversal {
    const { weight, delay } = reply;
    if ('notation' in reply) {
      return { weight, delay, steps: reply.notation.trim() ? parseNotation(reply.notation, character) : [] };
    }
    const slot = usable.get(reply.slot);
    if (!slot) throw new InputError('That slot was deleted, or recorded in another game.');
    return { weight, delay, inputs: slotInputs(slot, buttons) };
  }

  const reversals: Orders['reversals'] = { block: [], hit: [], wakeup: [] };
  for (const trigger of Object.keys(TRIGGERS) as Trigger[]) {
    for (const reply of settings.reversals[trigger]) {
      try {
        reversals[trigger].push(reversalOf(reply));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push({ trigger, reply, message: error.message });
      }
    }
  }

  const loop = settings.loop.slots
    .flatMap((id) => usable.get(id) ?? [])
    .map((slot) => ({ inputs: slotInputs(slot, buttons), weight: slot.weight }));
  const stance = ruleset.stances.find(({ id }) => id === settings.stance) ?? ruleset.stances[0];
  return { settings, tickRate: ruleset.tickRate, stance: stance.inputs, reversals, loop, problems };
}
