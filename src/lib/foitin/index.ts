import type { CharacterData } from '../game/character';
import { DOWN, NEUTRAL, UP } from '../game/input';
import type { Ruleset } from '../game/ruleset';
import { actionFor } from './actions';
import { compileArt, imagesOf } from './art';
import type { FoitinCharacter } from './character';
import { compileKit } from './kit';
import { createMatch } from './match';
import { touchingDistance } from './play/start';
import { ROOM_FIELDS, startFieldsOf } from './settings';
import { STAGE_EDGE, toPixels } from './units';

function compile(data: CharacterData): FoitinCharacter {
  const kit = compileKit(data.gameplay);
  const art = compileArt(data.art, kit);
  const actionOf = kit.bindings.map((binding) => actionFor(kit, binding));
  return {
    ruleset: foitin,
    data,
    buttons: kit.buttons,
    actions: actionOf.filter((action) => action !== null),
    startFields: startFieldsOf(kit),
    portrait: art.portrait,
    images: imagesOf(art),
    props: [],
    kit,
    art,
    actionOf,
  };
}

export const foitin: Ruleset = {
  id: 'foitin',
  name: 'FOITIN',
  tickRate: 60,
  stage: { minX: -STAGE_EDGE, maxX: STAGE_EDGE, minZ: 0, maxZ: 0, apart: 200, fighterHeight: 305 },
  roomFields: ROOM_FIELDS,
  stances: [
    { id: 'stand', label: 'Stand', inputs: [NEUTRAL] },
    { id: 'crouch', label: 'Crouch', inputs: [DOWN] },
    { id: 'jump', label: 'Jump', inputs: [UP] },
  ],
  escapeLabel: 'Throw tech',
  buttonWords: new Map(Object.entries({ P: 'punch', K: 'kick' })),
  compile,
  touching: (first, second) =>
    toPixels(touchingDistance((first as FoitinCharacter).kit, (second as FoitinCharacter).kit)),
  match: createMatch,
};
