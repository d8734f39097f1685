import type { SettingField, Settings } from '../game/settings';
import type { Kit } from './kit';

const USUAL_BUFFER = 4;

export const ROOM_FIELDS: readonly SettingField[] = [
  {
    key: 'refill',
    label: 'Refill health',
    help: 'Health returns to its starting value when a combo ends.',
    kind: 'toggle',
    absent: false,
  },
  { key: 'survive', label: 'No knockouts', help: 'Health stops at 1.', kind: 'toggle', absent: false },
  {
    key: 'meterUse',
    label: 'Meter',
    help: 'Refilled meter is full at the start of every combo.',
    kind: 'choice',
    absent: 'spend',
    options: [
      { value: 'spend', label: 'Earned and spent' },
      { value: 'refill', label: 'Refilled' },
      { value: 'infinite', label: 'Infinite' },
    ],
  },
  {
    key: 'counter',
    label: 'Forced counter hit',
    help: 'The first hit of every combo is a counter hit.',
    kind: 'toggle',
    absent: false,
  },
  {
    key: 'charged',
    label: 'Always charged',
    help: 'A tap of the direction is a full charge.',
    kind: 'toggle',
    absent: false,
  },
  {
    key: 'buffer',
    label: 'Input buffer',
    help: 'How many ticks a press waits for its move, its own included.',
    kind: 'number',
    absent: USUAL_BUFFER,
    min: 1,
    max: 8,
  },
];

/** The values of `ROOM_FIELDS`. */
export interface Room {
  refill: boolean;
  survive: boolean;
  meterUse: 'spend' | 'refill' | 'infinite';
  counter: boolean;
  charged: boolean;
  buffer: number;
}

export const roomOf = (settings: Settings): Room => ({
  refill: settings.refill === true,
  survive: settings.survive === true,
  meterUse: (settings.meterUse ?? 'spend') as Room['meterUse'],
  counter: settings.counter === true,
  charged: settings.charged === true,
  buffer: Number(settings.buffer ?? USUAL_BUFFER),
});

export function startFieldsOf({ health, meter, looks }: Kit): SettingField[] {
  const fields: SettingField[] = [
    { key: 'health', label: 'Health', kind: 'number', absent: health, min: 1, max: health },
  ];
  if (meter > 0) fields.push({ key: 'meter', label: 'Meter', kind: 'number', absent: 0, min: 0, max: meter });
  if (looks.length > 1) {
    const options = looks.map((look) => ({ value: look, label: look }));
    fields.push({ key: 'look', label: 'Look', kind: 'choice', absent: looks[0], options });
  }
  return fields;
}
