import { bothPlayers, type Pair, type Player } from '../game/player';
import type { Placement, Setup, Start } from '../game/setup';
import { ObjectType } from './files/data';
import type { Form } from './model/form';
import { FULL_HP, WeaponPose } from './model/names';
import { INDEPENDENT, ROOM_FIELDS, startFieldsOf, valueOf } from './settings';
import { Conduct } from './sim/conduct';
import { Entity } from './sim/entity';
import { Pad } from './sim/pad';
import { create, NOTHING, type Room, type World } from './sim/world';

/** An independent fighter is a team of its own, so that its own shots spare it. */
const FIRST_OWN_TEAM = 10;

function readStart(form: Form, { settings }: Start) {
  const fields = startFieldsOf(form);
  const read = (key: string) => valueOf(fields, settings, key);
  return {
    hp: read('health'),
    darkHp: Math.min(FULL_HP, read('health') + read('recoverable')),
    mp: read('mp'),
    superPunch: read('superPunch') === 1,
    team: read('team'),
    frame: read('frame'),
  };
}

function fighterOf(player: Player, form: Form, start: Start): Entity {
  const { hp, darkHp, mp, team, frame } = readStart(form, start);
  const fighter = new Entity(player, form, form.frames[frame] ?? form.idle);
  fighter.pad = new Pad();
  fighter.owner = player;
  fighter.move = fighter.frame.move;
  fighter.team = team === INDEPENDENT ? FIRST_OWN_TEAM + player : team;
  fighter.x = start.x;
  fighter.z = start.z;
  fighter.facing = start.facing;
  fighter.hp = hp;
  fighter.darkHp = darkHp;
  fighter.mp = mp;
  fighter.armoured = start.settings.armour !== false;
  return fighter;
}

/** A prop above the floor falls from there. Where both fighters' games have its id, player 1's is used. */
function placeProp(world: World, forms: Pair<Form>, { id, x, y, z }: Placement): void {
  const form = forms.map(({ pack }) => pack.get(id)).find((form) => form && !form.isCharacter);
  const resting = form?.type === ObjectType.heavyWeapon ? WeaponPose.heavyResting : WeaponPose.resting;
  const rests = y >= 0 && form?.isWeapon && form.frames[resting];
  const prop = create(world, form, rests ? resting : WeaponPose.inAir);
  if (!prop) return;
  prop.x = x;
  prop.y = Math.min(0, y);
  prop.z = z;
}

export function startWorld(forms: Pair<Form>, setup: Omit<Setup, 'characters'>): World {
  const isOn = (key: string) => valueOf(ROOM_FIELDS, setup.settings, key) === 1;
  const room: Room = {
    refill: isOn('refill'),
    refillMp: isOn('refillMp'),
    survive: isOn('refill') || isOn('survive'),
    starts: bothPlayers((player) => readStart(forms[player], setup.starts[player])),
  };
  const world: World = {
    room,
    tick: 0,
    dice: setup.seed | 0,
    entities: bothPlayers((player) => fighterOf(player, forms[player], setup.starts[player])),
    conduct: bothPlayers(() => new Conduct()),
    fusionFrom: 0,
    contacts: NOTHING,
    sounds: NOTHING,
  };
  for (const placement of setup.objects) placeProp(world, forms, placement);
  return world;
}
