import type { Action, Character, CharacterData } from '../game/character';
import { InputError } from '../game/problem';
import type { Ruleset } from '../game/ruleset';
import { discoverActions, type Discovered } from './actions';
import { artSchema, type Art } from './files/art';
import { unpackGameplay } from './files/packed';
import { compileFighter, type Form } from './model/form';
import type { Frame } from './model/frame';
import { startFieldsOf } from './settings';
import { BUTTON_NAMES } from './sim/pad';

export interface Lf2Character extends Character {
  readonly form: Form;
  /** The action that starts in this frame by these keys. */
  actionAt(frame: Frame, trigger: string): Action | null;
}

function readArt({ art, name }: CharacterData): Art | null {
  if (art === null) return null;
  const parsed = artSchema.safeParse(art);
  if (!parsed.success) throw new InputError(`The list of ${name}'s pictures and sounds is damaged.`);
  return parsed.data;
}

function imagesOf(art: Art | null): string[] {
  const sheets = art ? [art.fighter, ...art.objects].flatMap(({ sheets }) => sheets) : [];
  return [...new Set(sheets.flatMap(({ image }) => image ?? []))];
}

export function compileCharacter(ruleset: Ruleset, data: CharacterData): Lf2Character {
  const art = readArt(data);
  const form = compileFighter(unpackGameplay(data.gameplay), art);
  // Finding the actions means playing them, which a character that is only listed never needs.
  let discovered: Discovered | undefined;
  const discover = () => (discovered ??= discoverActions(form));
  return {
    ruleset,
    data,
    form,
    buttons: BUTTON_NAMES,
    get actions() {
      return discover().actions;
    },
    actionAt: (frame, trigger) => discover().byStart.get(frame)?.get(trigger) ?? null,
    startFields: startFieldsOf(form),
    portrait: art?.head ?? art?.small ?? null,
    images: imagesOf(art),
    props: [...form.pack.values()]
      .filter(({ isWeapon }) => isWeapon)
      .map(({ id, art }) => ({ id, name: art?.name ?? `id ${id}` })),
  };
}
