import type { SettingField, Settings } from '../game/settings';
import type { Form } from './model/form';
import { FULL_HP, FULL_MP, Pose } from './model/names';

const TEAMS = 5;
export const INDEPENDENT = 0;

export const ROOM_FIELDS: readonly SettingField[] = [
  {
    key: 'refill',
    label: 'Refill health',
    help: 'Nobody is knocked out, and health returns a second after the stun ends.',
    kind: 'toggle',
    absent: false,
  },
  {
    key: 'refillMp',
    label: 'Refill mp',
    help: 'mp returns as each move ends.',
    kind: 'toggle',
    absent: false,
  },
  { key: 'survive', label: 'No knockouts', help: 'Health stops at 1.', kind: 'toggle', absent: false },
];

const ARMOUR_FIELD: SettingField = { key: 'armour', label: 'Armour', kind: 'toggle', absent: true };

export const startFieldsOf = ({ frames, rules }: Form): SettingField[] => [
  { key: 'health', label: 'Health', kind: 'number', absent: FULL_HP, min: 1, max: FULL_HP },
  {
    key: 'recoverable',
    label: 'Dark hp',
    help: 'How far above its starting health the fighter can heal.',
    kind: 'number',
    absent: 0,
    min: 0,
    max: FULL_HP,
  },
  { key: 'mp', label: 'mp', kind: 'number', absent: FULL_MP, min: 0, max: FULL_MP },
  {
    key: 'team',
    label: 'Team',
    help: 'Teammates cannot hit each other. 0 is independent.',
    kind: 'number',
    absent: INDEPENDENT,
    min: INDEPENDENT,
    max: TEAMS,
  },
  {
    key: 'frame',
    label: 'Starting frame',
    help: 'A number that the character lacks starts it standing.',
    kind: 'number',
    absent: Pose.standing,
    min: 0,
    max: frames.length - 1,
  },
  {
    key: 'superPunch',
    label: 'Always super punch',
    help: 'A bare-handed A is the super punch, as it is beside a stunned opponent.',
    kind: 'toggle',
    absent: false,
  },
  ...(rules.armour ? [ARMOUR_FIELD] : []),
];

/** A setting's value as a number: 1 or 0 for a toggle. */
export const valueOf = (fields: readonly SettingField[], settings: Settings, key: string): number =>
  Number(settings[key] ?? fields.find((field) => field.key === key)?.absent);
