import { NEUTRAL, type Input } from '../../game/input';
import type { Player } from '../../game/player';
import { GAME_KEYS } from './actions';
import {
  controlOf,
  FIRST_KEYS,
  OTHER_PAD,
  SECOND_KEYS,
  STANDARD_PAD,
  type Bindings,
  type Source,
} from './bindings';

export interface Device {
  /** The same from one visit to the next. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'keyboard' | 'standard pad' | 'other pad';
  readonly defaults: Profile;
  readonly held: Set<Source>;
}

/** What a user can change about a device. */
export interface Profile {
  player: Player;
  bindings: Bindings;
}

const keyboardSet = (id: string, name: string, defaults: Profile): Device => ({
  id,
  name,
  kind: 'keyboard',
  defaults,
  held: new Set(),
});

/** One keyboard is two devices, so that two people can share it. */
export const keyboardSets = (): Device[] => [
  keyboardSet('keyboard 1', 'Keyboard', { player: 0, bindings: FIRST_KEYS }),
  keyboardSet('keyboard 2', 'Keyboard, second set', { player: 1, bindings: SECOND_KEYS }),
];

/** Browsers wrap a pad's name in its vendor and product numbers, each in its own way. */
const HARDWARE_NUMBERS = /^[\da-f]{1,4}-[\da-f]{1,4}-|\s*\([^()]*(Vendor:|STANDARD GAMEPAD)[^()]*\)$/gi;

/** Pads of one model are told apart by the order in which they came. The first pad is player 1's. */
export function padDevice(pad: Pick<Gamepad, 'id' | 'mapping'>, others: readonly Device[]): Device {
  const idOf = (copy: number): string => `pad ${copy} ${pad.mapping} ${pad.id}`;
  let copy = 1;
  while (others.some(({ id }) => id === idOf(copy))) copy++;
  const model = pad.id.replace(HARDWARE_NUMBERS, '').trim() || 'Controller';
  const isStandard = pad.mapping === 'standard';
  return {
    id: idOf(copy),
    name: copy > 1 ? `${model} (${copy})` : model,
    kind: isStandard ? 'standard pad' : 'other pad',
    defaults: {
      player: others.some(({ defaults }) => defaults.player === 0) ? 1 : 0,
      bindings: isStandard ? STANDARD_PAD : OTHER_PAD,
    },
    held: new Set(),
  };
}

/** The game keys that are down, opposite directions and all. */
export function heldInput({ held }: Device, bindings: Bindings): Input {
  let input = NEUTRAL;
  for (const source of held) {
    const control = controlOf(bindings, source);
    if (control) input |= GAME_KEYS.get(control) ?? NEUTRAL;
  }
  return input;
}
