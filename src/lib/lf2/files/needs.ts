import { Id, rulesOf } from '../model/ids';
import { Chase, State } from '../model/names';
import type { ParsedObject } from './builder';
import { ObjectType } from './data';

const IDS_BY_STATE = new Map<number, number[]>([
  [State.unarmour, [Id.louisEx]],
  [State.shedArmour, [Id.armourPlate, Id.breastplate]],
]);

/** What each `hit_Fa` launcher creates. */
const IDS_BY_LAUNCHER = new Map<number, number[]>([
  [Chase.launchAngels, [Id.angel]],
  [Chase.launchDevils, [Id.devil]],
  [Chase.launchBats, [Id.bat]],
  [Chase.launchDisaster, [Id.fireDiver, Id.iceDiver]],
  [Chase.erupt, [Id.flame, Id.iceColumn, Id.fireDiver, Id.iceDiver]],
  [Chase.launchSkull, [Id.skull]],
]);

const ITEM_IDS = { first: 100, last: 199 };
const ITEM_TYPES: readonly ObjectType[] = [
  ObjectType.lightWeapon,
  ObjectType.heavyWeapon,
  ObjectType.thrownWeapon,
  ObjectType.drink,
];

/** Whether every character of a game carries this object: the weapons and drinks that it drops, and debris. */
export const isCommon = ({ id, type }: { id: number; type: ObjectType }): boolean =>
  id === Id.debris || (id >= ITEM_IDS.first && id <= ITEM_IDS.last && ITEM_TYPES.includes(type));

/** Ids that the rules tie to an object's own. A game need not have them. */
export function idsTiedTo(id: number): number[] {
  const { fusion, freezesBallsInto } = rulesOf(id);
  return [...(fusion ? [fusion.into] : []), ...(freezesBallsInto === null ? [] : [Id.iceBall])];
}

/** The ids that an object's frames ask for, each with the line of the first frame that does. */
export function idsAskedBy({ frames }: ParsedObject, type: ObjectType): Map<number, number> {
  const asked = new Map<number, number>();
  for (const { state, hit_Fa, opoint, line } of frames) {
    const ids = [...(IDS_BY_STATE.get(state) ?? [])];
    if (state >= State.firstBecome && state <= State.lastBecome) ids.push(state - State.firstBecome);
    if (opoint && opoint.kind > 0 && opoint.oid > 0) ids.push(opoint.oid);
    if (type !== ObjectType.character) ids.push(...(IDS_BY_LAUNCHER.get(hit_Fa) ?? []));
    for (const id of ids) if (!asked.has(id)) asked.set(id, line);
  }
  return asked;
}
