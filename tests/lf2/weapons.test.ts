import { describe, expect, it } from 'vitest';
import { ObjectType } from '$lib/lf2/files/data';
import { arena, AWAY, BODY, doing, itr, shooting, striking, thing } from './arena';
import { boulder, lyingAt, weapon } from './things';

/** Player 1 stands with the object in hand, at the end of tick 4. */
const armed = (object = weapon(), side = {}, opponent = AWAY) =>
  arena({ objects: [object], ...side }, opponent, lyingAt(object.id)).press('A', '', '', '');

const dropped = (object, y, side = {}) =>
  arena({ objects: [object], ...side }, AWAY, { objects: [{ id: object.id, x: 900, y, z: 150 }] });

describe('picking up', () => {
  it('kind 2 takes a light weapon in frame 115 and a heavy one in 116', () => {
    const take = (object) => arena({ objects: [object] }, AWAY, lyingAt(object.id)).press('A');
    expect(take(weapon()).p1.frame.number).toBe(115);
    expect(take(boulder()).p1.frame.number).toBe(116);
  });

  it('kind 7 takes a light weapon with no change of frame, on a new press only', () => {
    const roll = (x) => arena({ objects: [weapon()], settings: { frame: 102 } }, AWAY, lyingAt(110, x));
    expect(roll(520).press('A').p1).toMatchObject({ frame: { number: 102 }, weapon: 50 });
    expect(roll(590).play(6, 'A').p1.weapon).toBe(-1);
  });

  it('leaves a resting light weapon out of reach of punches', () => {
    expect(
      arena(striking('injury: 9', { objects: [weapon()] }), AWAY, lyingAt(110)).play().objects[0].durability,
    ).toBe(200);
  });
});

describe('a wpoint', () => {
  it('keeps the weapon in hand, in front', () => {
    const a = armed().press('left');
    expect(a.objects[0]).toMatchObject({ x: 496 - 10, y: -31, z: 151, facing: -1, frame: { number: 20 } });
  });

  it('kind 5 hits with the strength entry, for the holder, who takes the lag', () => {
    const a = armed(weapon(), {}, { x: 590 });
    expect(a.contacts).toEqual([]);
    expect(a.press('A').contacts).toMatchObject([
      { attacker: 0, damage: 40, projectile: false, move: a.p1.frame.move },
    ]);
    expect([a.p1.lag, a.p2.frame.number]).toEqual([3, 222]);
  });

  it('throws into frame 40, and the hit counts for the throw', () => {
    const a = armed(weapon(), {}, { x: 640 }).press('right', '', 'right', 'right A');
    expect(a.objects[0]).toMatchObject({ frame: { number: 40 }, vx: 12, vy: -4 });
    a.until(() => a.contacts.length > 0);
    expect(a.contacts).toMatchObject([{ move: 'f 45', damage: 50, projectile: true }]);
    expect(a.objects[0]).toMatchObject({ frame: { state: 1000 }, vx: -4, vy: -4 });
  });

  it('kind 3 drops the weapon', () => {
    const a = armed(weapon(), {
      frames: { 300: 'state: 3 next: 999 wpoint: kind: 3 weaponact: 20 wpoint_end:' },
    }).press('D right A');
    expect([a.p1.weapon, a.play(40).objects[0].frame.number]).toEqual([-1, 64]);
  });

  it('lets go in a fall, and of a heavy weapon on any hit', () => {
    const keeps = (object, fall) => {
      const attacker = { frames: { 61: `state: 3 next: 999 ${itr(`kind: 0 vrest: 9 fall: ${fall}`)}` } };
      return armed(object, {}, attacker).play(5, '', 'A').p1.weapon !== -1;
    };
    expect([keeps(weapon(), 20), keeps(weapon(), 70), keeps(boulder(), 20)]).toEqual([true, false, false]);
  });

  it('comes from an opoint of kind 2', () => {
    const a = arena(shooting(weapon(), 'kind: 2 action: 20'), AWAY).play(5);
    expect([20, 25]).toContain(a.press('A').p1.frame.number);
  });
});

describe('A with something in hand', () => {
  const STANCES = {
    stand: [],
    run: ['right', '', 'right'],
    jump: ['J', '', '', '', ''],
    dash: ['right', '', 'right', 'J'],
  };
  const { lightWeapon, thrownWeapon, drink } = ObjectType;

  it.each([
    [110, lightWeapon, 'run', 'A', 35],
    [110, lightWeapon, 'run', 'right A', 45],
    [110, lightWeapon, 'jump', 'A', 30],
    [110, lightWeapon, 'jump', 'right A', 52],
    [110, lightWeapon, 'dash', 'A', 40],
    [120, lightWeapon, 'stand', 'right A', 45],
    [121, thrownWeapon, 'stand', 'A', 45],
    [121, thrownWeapon, 'jump', 'A', 52],
    [121, thrownWeapon, 'dash', 'A', 213],
    [121, thrownWeapon, 'dash', 'right A', 52],
    [122, drink, 'stand', 'A', 55],
    [122, drink, 'run', 'right A', 45],
  ])('id %i of type %i, in a %s with %s, gives frame %i', (id, type, stance, input, frame) => {
    expect(armed(weapon(id, type)).press(...STANCES[stance], input).p1.frame.number).toBe(frame);
  });

  it('only walks slowly and throws with a heavy weapon', () => {
    expect(armed(boulder()).press('J', 'D', 'right').p1).toMatchObject({ frame: { number: 12 }, x: 503 });
    expect(armed(boulder()).press('D right A').p1.frame.number).toBe(50);
  });
});

describe('weapons on their own', () => {
  it.each([
    [110, ObjectType.lightWeapon, 1.7 / 3],
    [101, ObjectType.lightWeapon, (1.7 * 2) / 3],
    [120, ObjectType.lightWeapon, 1.7 / 4],
    [124, ObjectType.lightWeapon, 1.7 / 10],
    [121, ObjectType.thrownWeapon, 1.7 / 2],
    [122, ObjectType.drink, (1.7 * 2) / 3],
  ])('thrown id %i of type %i gains %f a tick', (id, type, gravity) => {
    expect(arena(shooting(weapon(id, type), 'action: 40'), AWAY).play(2).objects[0].vy).toBeCloseTo(gravity);
  });

  it('a light one settles and loses weapon_drop_hurt', () => {
    expect(dropped(weapon(), -300).play(40).objects[0]).toMatchObject({
      frame: { number: 64 },
      durability: 165,
      y: 0,
    });
  });

  it('a thrown light one bounces back when it lands hard', () => {
    const a = arena(shooting(weapon(), 'action: 40 dvx: 8 dvy: 16'), AWAY).play(3);
    expect(a.objects[0]).toMatchObject({ frame: { number: 7 }, vy: -8, vx: 4, facing: -1 });
  });

  it('a heavy one bounces once, losing 1 a touch and weapon_drop_hurt on settling', () => {
    expect(dropped(boulder(), -300).play(60).objects[0]).toMatchObject({
      frame: { number: 20 },
      durability: 200 - 2 - 35,
    });
  });

  it('a heavy one moves only for fall above 40, at half the push', () => {
    const speed = (fall) =>
      arena(striking(`dvx: 8 fall: ${fall}`, { objects: [boulder()] }), AWAY, lyingAt(160)).play(4).objects[0]
        .vx;
    expect([speed(40), speed(41)]).toEqual([0, 4]);
  });

  it('a ball comes back from a weak hit at 55%', () => {
    const a = arena(
      shooting(weapon(121, ObjectType.thrownWeapon), 'action: 40 dvx: 20'),
      doing(itr('kind: 0 dvx: 2'), 30, { x: 640 }),
    );
    a.until(() => a.objects[0].lag < 0);
    expect(a.play(3).objects[0]).toMatchObject({ vx: -11, owner: 1 });
  });

  it('breaks into debris below 0, or at once for bdefend 100', () => {
    const debris = thing(999, ObjectType.other, { 0: 'state: 9999', 4: 'state: 9999', 101: 'state: 9998' });
    const struck = (fields) =>
      arena(striking(fields, { objects: [boulder(150), debris] }), AWAY, lyingAt(150)).play();
    const ids = (a) => new Set(a.objects.map(({ form }) => form.id));
    expect([struck('injury: 200'), struck('injury: 201'), struck('bdefend: 100')].map(ids)).toEqual(
      [150, 999, 999].map((id) => new Set([id])),
    );
    expect(struck('injury: 201').play(40).objects).toEqual([]);
  });
});

describe('drinks', () => {
  function drink(id) {
    const a = armed(weapon(id, ObjectType.drink), {
      settings: { health: 100, recoverable: 400, mp: 0 },
    }).press('A');
    const ticks = 1 + a.until(() => a.p1.weapon === -1);
    return { a, ticks };
  }

  it('milk gives 160 hp in 100 ticks, and the bottle breaks', () => {
    const { a, ticks } = drink(122);
    const regenerated = Math.trunc(a.world.tick / 12);
    expect([ticks, a.p1.hp, a.p1.frame.number]).toEqual([100, 100 + 160 + regenerated, 0]);
    expect(a.play(40).objects).toEqual([]);
  });

  it('beer lasts 125 ticks, and fills mp no further than 500', () => {
    const { a, ticks } = drink(123);
    expect([ticks, a.p1.mp]).toEqual([125, 500]);
  });
});

it('frees a hostage by the kind of its first bdy', () => {
  const hostage = thing(300, ObjectType.other, {
    0: BODY.replace('bdy:', 'dvy: 550 bdy: kind: 1005'),
    5: 'wait: 9 dvy: 550',
  });
  const a = arena(striking('injury: 20', { objects: [hostage] }), AWAY, lyingAt(300)).play();
  expect(a.objects[0]).toMatchObject({ frame: { number: 5 }, team: 1, hp: 500 });
});
