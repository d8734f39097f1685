import * as z from 'zod/mini';
import type { SettingField, Settings, SettingValue } from '../../game/settings';
import type { Field } from './field';

const [anyText, anyNumber, anyWhole, anyToggle] = [z.string(), z.number(), z.int(), z.boolean()];

function within(field: Field, schema: z.ZodMiniType<number>, kind: string, min: number, max: number): number {
  const what = `${kind} from ${min} to ${max}`;
  const value = field.read(schema, what);
  if (value < min || value > max) throw field.expected(what);
  return value;
}

export const readText = (field: Field, what: string): string => field.read(anyText, what).trim();

export const readNumber = (field: Field, min: number, max: number): number =>
  within(field, anyNumber, 'a number', min, max);

export function readWhole(field: Field, min: number, max?: number): number {
  if (max !== undefined) return within(field, anyWhole, 'a whole number', min, max);
  const what = `a whole number, ${min} or more`;
  const value = field.read(anyWhole, what);
  if (value < min) throw field.expected(what);
  return value;
}

export const readInteger = (field: Field): number => field.read(anyWhole, 'a whole number');

export const readToggle = (field: Field): boolean => field.read(anyToggle, 'true or false');

function readSetting(field: Field, setting: SettingField): SettingValue {
  if (setting.kind === 'toggle') return readToggle(field);
  if (setting.kind === 'number') return readWhole(field, setting.min, setting.max);
  return field.choose(setting.options.map(({ value }) => value));
}

/** The settings that an object gives, once it is sure that its other fields are among `others`. */
export function readSettings(object: Field, settings: readonly SettingField[], others: string[]): Settings {
  object.allow([...others, ...settings.map(({ key }) => key)]);
  return Object.fromEntries(
    settings.flatMap((setting) => {
      const field = object.get(setting.key);
      return field ? [[setting.key, readSetting(field, setting)]] : [];
    }),
  );
}
