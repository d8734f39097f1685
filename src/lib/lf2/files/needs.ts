import type { ParsedObject } from './builder';
import { ObjectType } from './data';

const BECOME_ID = { first: 8000, last: 8999 };

/** States that bring fixed ids into play: Louis's transformation, and the armour that he sheds. */
const IDS_BY_STATE = new Map([
  [9995, [50]],
  [9996, [217, 218]],
]);

/** What each `hit_Fa` launcher creates. */
const IDS_BY_LAUNCHER = new Map([
  [5, [219]],
  [6, [220]],
  [8, [225]],
  [9, [221, 222]],
  [11, [211, 212, 221, 222]],
  [13, [228]],
]);

/** Firen and Freeze fuse into 51; Freeze and his sword turn the balls that they deflect into 209. */
const IDS_BY_ID = new Map([
  [7, [51]],
  [8, [51, 209]],
  [213, [209]],
]);

const DEBRIS = 999;
const ITEM_IDS = { first: 100, last: 199 };
const ITEM_TYPES: readonly ObjectType[] = [
  ObjectType.lightWeapon,
  ObjectType.heavyWeapon,
  ObjectType.thrownWeapon,
  ObjectType.drink,
];

/** Whether every character of a game carries this object: the weapons and drinks that it drops, and debris. */
export const isCommon = ({ id, type }: { id: number; type: ObjectType }): boolean =>
  id === DEBRIS || (id >= ITEM_IDS.first && id <= ITEM_IDS.last && ITEM_TYPES.includes(type));

/** Ids that the rules tie to an object's own. A game need not have them. */
export const idsTiedTo = (id: number): readonly number[] => IDS_BY_ID.get(id) ?? [];

/** The ids that an object's frames ask for, each with the line of the first frame that does. */
export function idsAskedBy({ frames }: ParsedObject, type: ObjectType): Map<number, number> {
  const asked = new Map<number, number>();
  for (const { state, hit_Fa, opoint, line } of frames) {
    const ids = [...(IDS_BY_STATE.get(state) ?? [])];
    if (state >= BECOME_ID.first && state <= BECOME_ID.last) ids.push(state - BECOME_ID.first);
    if (opoint && opoint.kind > 0 && opoint.oid > 0) ids.push(opoint.oid);
    if (type !== ObjectType.character) ids.push(...(IDS_BY_LAUNCHER.get(hit_Fa) ?? []));
    for (const id of ids) if (!asked.has(id)) asked.set(id, line);
  }
  return asked;
}
