import type { Character, CharacterData } from '../game/character';
import { InputError } from '../game/problem';
import type { Ruleset } from '../game/ruleset';
import { Movelist } from './actions';
import { artSchema, imagesOf, portraitOf, type Art } from './files/art';
import { unpackGameplay } from './files/packed';
import { compileFighter, type Form } from './model/form';

import { startFieldsOf } from './settings';
import { BUTTON_NAMES } from './sim/pad';

export interface Lf2Character extends Character {
  readonly form: Form;
  readonly movelist: Movelist;
}

function readArt({ art, name }: CharacterData): Art | null {
  if (art === null) return null;
  const parsed = artSchema.safeParse(art);
  if (!parsed.success) throw new InputError(`The list of ${name}'s pictures and sounds is damaged.`);
  return parsed.data;
}

export function compileCharacter(ruleset: Ruleset, data: CharacterData): Lf2Character {
  const art = readArt(data);
  const form = compileFighter(unpackGameplay(data.gameplay), art);
  // Finding the actions means playing them, which a character that is only listed never needs.
  let movelist: Movelist | undefined;
  return {
    ruleset,
    data,
    form,
    buttons: BUTTON_NAMES,
    get actions() {
      return this.movelist.actions;
    },
    get movelist() {
      return (movelist ??= new Movelist(form));
    },
    startFields: startFieldsOf(form),
    portrait: portraitOf(art),
    images: imagesOf(art),
    props: [...form.pack.values()]
      .filter(({ isWeapon }) => isWeapon)
      .map(({ id, art }) => ({ id, name: art?.name ?? `id ${id}` })),
  };
}
