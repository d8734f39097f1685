import type { Character, CharacterData } from '../game/character';
import { InputError } from '../game/problem';
import type { Ruleset } from '../game/ruleset';
import { Movelist } from './actions';
import { artSchema, imagesOf, portraitOf, type Art } from './files/art';
import { unpackGameplay } from './files/packed';
import { compileFighter, type Form } from './model/form';
import { emptyHanded, holding } from './openings';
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
  const common = {
    ruleset,
    data,
    form,
    buttons: BUTTON_NAMES,
    startFields: startFieldsOf(form),
    portrait: portraitOf(art),
    images: imagesOf(art),
    props: [...form.pack.values()]
      .filter(({ isWeapon }) => isWeapon)
      .map(({ id, art }) => ({ id, name: art?.name ?? `id ${id}` })),
  };
  // Finding the actions means playing them, which a character that is only listed never needs.
  function listing(findMoves: () => Movelist, twin?: Character): Lf2Character {
    let movelist: Movelist | undefined;
    return {
      ...common,
      holding: twin,
      get actions() {
        return this.movelist.actions;
      },
      get movelist() {
        return (movelist ??= findMoves());
      },
    };
  }
  const character: Lf2Character = listing(
    () => new Movelist(form, emptyHanded(form)),
    listing(() => new Movelist(form, holding(form), character.movelist)),
  );
  return character;
}
