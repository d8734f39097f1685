import { describe, expect, it } from 'vitest';
import { arena, AWAY, BODY, doing, itr, person, shooting, striking, thing } from './arena';
import { ball, boulder, lyingAt, marker, SMALL_BODY, smallItr, weapon } from './things';

const FAR = { x: 700 };
const ids = (a) => a.objects.map(({ form }) => form.id);

describe('an opoint', () => {
  it('puts the child on the point, a pixel nearer, with its speeds', () => {
    const { objects } = arena(shooting(marker(250), 'dvx: 3 dvy: -2', { facing: -1 }), AWAY).play();
    expect(objects).toMatchObject([{ x: 480, y: -30, z: 151, vx: -3, vy: -2, facing: -1, owner: 0 }]);
  });

  it('faces the child by its code', () => {
    const facing = (code) =>
      arena(shooting(marker(250), `facing: ${code}`, { facing: -1 }), AWAY).play().objects[0].facing;
    expect([0, 1, 2].map(facing)).toEqual([-1, 1, 1]);
  });

  it('fires on entry by next and on each repeat, but not on entry by key', () => {
    const frames = { 300: 'state: 3 wait: 2 next: 0 hit_d: 999 opoint: kind: 1 oid: 250 opoint_end:' };
    const a = arena({ frames, objects: [marker(250)] }, AWAY).press('D right A');
    expect(a.watch(5, () => a.objects.length)).toEqual([0, 1, 1, 1, 2]);
  });

  it('aims by up or down, less so for some ids', () => {
    const vz = (id) => arena(shooting(ball(id)), AWAY).press('down').objects[0].vz;
    expect([250, 211, 223].map(vz)).toEqual([2.5, 2.5 / 4, 0]);
  });

  it('fans five copies out, which leave each other alone', () => {
    const a = arena(shooting(weapon(), 'action: 40 dvx: 17 facing: 50'), AWAY).play();
    expect(a.objects.map(({ vx, vz }) => [vx, vz])).toEqual([
      [12, -5],
      [14.5, -2.5],
      [17, 0],
      [14.5, 2.5],
      [12, 5],
    ]);
    expect(a.play(4).objects.map(({ durability }) => durability)).toEqual([200, 200, 200, 200, 200]);
  });

  it('summons characters who stand idle, and removes them when dead', () => {
    const a = arena(shooting(person(5), 'y: 0'), {
      frames: { 61: `state: 3 next: 999 ${itr('kind: 0 injury: 10')}` },
    }).play();
    expect(a.objects[0]).toMatchObject({ hp: 10, mp: 5 });
    expect(a.play(20, 'up').objects[0]).toMatchObject({ x: 520, z: 151 });
    expect(a.play(1, '', 'A').play(60).objects).toEqual([]);
  });

  it("spawns from its own fighter's game where ids clash", () => {
    const a = arena(shooting(marker(250, 'dvx: 1')), shooting(marker(250, 'dvx: 9'), '', FAR)).play(2);
    expect(a.objects.map(({ vx }) => vx)).toEqual([1, -9]);
  });

  it('does nothing for an absent object or frame', () => {
    expect(arena(shooting(marker(250), 'oid: 251'), AWAY).play(9).objects).toEqual([]);
    expect(arena(shooting(marker(250), 'action: 7'), AWAY).play(9).objects).toEqual([]);
  });

  it('stops at 400 slots', () => {
    const breeder = thing(250, 3, { 0: 'next: 0 opoint: kind: 1 oid: 250 facing: 9990 opoint_end:' });
    expect(arena(shooting(breeder), AWAY).play(5).objects.at(-1).slot).toBe(399);
  });
});

describe('projectiles', () => {
  const meeting = (first, second) => {
    const a = arena(shooting(first), shooting(second, '', FAR)).play(10);
    return a.objects.map(({ frame }) => frame.number);
  };

  it('hit for their owner without freezing them, and burst', () => {
    const a = arena(shooting(ball()), FAR);
    a.until(() => a.contacts.length > 0);
    expect(a.contacts).toMatchObject([{ attacker: 0, move: 'f 300', damage: 30, projectile: true }]);
    expect([a.p1.lag, a.objects[0].frame.number, a.objects[0].vx]).toEqual([0, 10, 0]);
  });

  it('are punched back at their owner', () => {
    const a = arena(shooting(ball()), doing(itr('kind: 0'), 20, FAR)).play(50);
    expect(a.contacts).toMatchObject([{ attacker: 1, damage: 30 }]);
  });

  it('are put out by a fiery punch', () => {
    const a = arena(shooting(ball()), doing(itr('kind: 0 effect: 2'), 20, FAR)).play(14);
    expect(a.objects[0].frame.number).toBe(20);
  });

  it('are turned to ice by id 8', () => {
    const a = arena(
      shooting(ball(207)),
      doing(itr('kind: 0'), 20, { ...FAR, id: 8, objects: [ball(209)] }),
    ).play(20);
    expect(ids(a)).toEqual([209]);
  });

  it.each([
    [3000, 3000, [20, 20]],
    [3005, 3000, [0, 20]],
    [3005, 3005, [20, 20]],
    [3006, 3005, [20, 0]],
    [3006, 3006, [20, 20]],
  ])('in states %i and %i meet and go to %j', (first, second, frames) => {
    expect(meeting(ball(250, { state: first }), ball(250, { state: second }))).toEqual(frames);
  });

  it('spend hit_a a tick, then go to hit_d, and drift by hit_j', () => {
    const a = arena(shooting(ball(250, { fields: 'hit_a: 100 hit_d: 40 hit_j: 52' })), AWAY);
    expect(a.until(() => a.objects[0].frame.number === 40)).toBe(5);
    expect(a.objects[0].z).toBe(151 + 4 * 2);
  });

  it('vanish 300 px outside the stage', () => {
    const a = arena(shooting(ball(), '', { x: 1480 }), AWAY).play();
    expect(a.until(() => a.objects.length === 0)).toBe(31);
  });

  it('of id 201 vanish on a clean hit', () => {
    const a = arena(shooting(weapon(201), 'action: 40 dvx: 20')).play(2);
    expect([a.p2.hp, a.objects]).toEqual([450, []]);
  });
});

describe('other itr kinds', () => {
  it('6 makes the next punch the super punch', () => {
    expect(arena({}, { settings: { frame: 226 } }).press('', 'A').p1.frame.number).toBe(70);
  });

  it('8 heals any team, and sends its owner to dvx at the target', () => {
    const healer = ball(250, { frames: { 0: `state: 3002 wait: 9 ${itr('kind: 8 dvx: 40 injury: 100')}` } });
    const a = arena(shooting(healer, 'x: 30'), { settings: { health: 100, recoverable: 400 } }).play(2);
    expect(a.objects[0]).toMatchObject({ frame: { number: 40 }, x: 550, z: 151 });
    expect(a.play(118).p2.hp).toBe(100 + 104 + 120 / 12);
  });

  it('9 reflects a ball, ends a 3005, and is spent on a character', () => {
    const shield = marker(251, smallItr('kind: 9 dvx: 10 vrest: 8 injury: 40'));
    const against = (state) =>
      arena(shooting(shield), shooting(ball(250, { state }), '', { x: 600 })).play(6).objects[1];
    expect(against(3000)).toMatchObject({ frame: { number: 30 }, owner: 0 });
    expect(against(3005).frame.number).toBe(40);
    const a = arena(shooting(shield), { x: 540 }).play(2);
    expect([a.p2.hp, a.objects[0].hp]).toEqual([460, 0]);
  });

  it('10 floats, drains 9 hp in 12 ticks, bars recovery and costs 20 on landing', () => {
    const a = arena(doing(itr('kind: 10 vrest: 1'), 12)).play();
    expect(a.p2).toMatchObject({ frame: { number: 182 }, vy: -6 });
    expect(a.play(1, '', 'J').p2.frame.state).toBe(12);
    a.until(() => a.p2.y === 0);
    expect(a.contacts.map(({ damage }) => damage)).toEqual([0, 9, 9, 20]);
  });

  it('10 lifts a resting weapon', () => {
    const a = arena(doing(itr('kind: 10 vrest: 1'), 0, { objects: [weapon()] }), AWAY, lyingAt(110)).play();
    expect(a.objects[0]).toMatchObject({ frame: { number: 0 }, vy: -6 });
  });

  it('11 lifts only what is already floated', () => {
    const lifted = (first) => {
      const frames = {
        300: `state: 3 next: 301 ${itr(`kind: ${first} vrest: 1`)}`,
        301: `state: 3 wait: 20 next: 999 ${itr('kind: 11 vrest: 1')}`,
      };
      return arena(doing('', 0, { frames })).play(15).p2.y < -50;
    };
    expect([lifted(10), lifted(11)]).toEqual([true, false]);
  });

  it.each([12, 13, 836])('%i does nothing', (kind) => {
    expect(arena(doing(itr(`kind: ${kind} injury: 50`))).play().p2).toMatchObject({
      hp: 500,
      frame: { number: 0 },
    });
  });

  it('14 stops a step toward it but not away', () => {
    const a = arena(doing(itr('kind: 14 vrest: 1'), 99), { x: 600 });
    expect(a.play(20, '', 'left').p2.x).toBe(576);
    expect(a.play(1, '', 'right').p2.x).toBe(580);
  });

  it('15 pulls in and lifts', () => {
    expect(arena(doing(itr('kind: 15 vrest: 1')), { z: 155 }).play().p2).toMatchObject({
      vx: -1,
      vz: -0.5,
      vy: -6,
    });
  });

  it('16 freezes through a guard with no lag, and lifts a weapon', () => {
    const a = arena(
      doing(itr('kind: 16 vrest: 50 injury: 75'), 0, { objects: [boulder()] }),
      { settings: { frame: 110 } },
      lyingAt(160),
    ).play();
    expect(a.p2).toMatchObject({ hp: 425, frame: { number: 200 }, lag: 0, hits: 0 });
    expect(a.objects[0].vy).toBe(-6);
  });

  it('an itr without vrest takes only the nearest victim', () => {
    const struck = (rest) => {
      const a = arena(striking(`injury: 10 ${rest}`, { objects: [boulder()] }), {}, lyingAt(160)).play();
      return [a.objects[0].durability, a.p2.hp];
    };
    expect([struck(''), struck('vrest: 5')]).toEqual([
      [190, 500],
      [190, 490],
    ]);
  });
});

describe('chasers', () => {
  const chaser = (mode, id = 250) =>
    thing(id, 3, { 0: `state: 3000 wait: 999 hit_Fa: ${mode} ${SMALL_BODY}`, 60: 'wait: 99' });

  it.each([
    [1, 0.85, 13, 0.3, 2],
    [2, 0.7, 14, 0.4, 2.2],
    [3, 0.7, 16, 0.17, 2.4],
    [12, 0.7, 14, 0.4, 2.2],
    [14, 0.7, 14, 0.4, 1.5],
  ])('mode %i gains %f up to %i in x, and %f up to %f in z', (mode, xGain, xCap, zGain, zCap) => {
    const a = arena(shooting(chaser(mode)), { x: 1400, z: 300 }).play(2);
    expect(a.objects[0]).toMatchObject({ vx: xGain, vz: zGain });
    expect(a.play(25).objects[0]).toMatchObject({ vx: xCap, vz: zCap });
  });

  it('mode 10 speeds off, up to 30', () => {
    expect(arena(shooting(chaser(10)), AWAY).play(35).objects[0].vx).toBe(30);
  });

  it('mode 7 dives and bursts near the floor', () => {
    const a = arena(shooting(chaser(7), 'y: -100'), AWAY).play(20);
    expect(a.objects[0].frame.number).toBe(60);
    expect(a.objects[0].y).toBeGreaterThan(-25);
  });

  it('runs out with no enemy', () => {
    const team = { settings: { team: 1 } };
    expect(arena(shooting(chaser(12), '', team), team).play(2).objects[0].hp).toBe(0);
  });

  it('mode 5 sends an angel that heals its own side', () => {
    const a = arena(
      shooting(chaser(5), '', { objects: [chaser(4, 219)], settings: { health: 100, recoverable: 400 } }),
      AWAY,
    );
    expect(a.play(120).p1.hp).toBe(100 + 104 + 120 / 12);
  });

  it.each([
    [6, [220]],
    [8, [225, 225, 225]],
    [13, [228]],
  ])('launcher %i makes %j', (mode, made) => {
    expect(ids(arena(shooting(chaser(mode), '', { objects: [marker(made[0])] }), AWAY).play(2))).toEqual(
      made,
    );
  });

  it('launcher 9 makes four divers for one enemy', () => {
    const a = arena(shooting(chaser(9), '', { objects: [marker(221), marker(222)] }), AWAY).play(2);
    expect(ids(a).filter((id) => id === 221 || id === 222)).toHaveLength(4);
  });

  it('launcher 11 erupts', () => {
    const objects = [thing(211, 3, { 109: 'wait: 9' }), thing(212, 3, { 100: 'wait: 9' })];
    expect(new Set(ids(arena(shooting(chaser(11), '', { objects }), AWAY).play(2)))).toEqual(
      new Set([211, 212]),
    );
  });
});

describe('special states', () => {
  const inState = (state, side = {}) => ({
    ...side,
    frames: { 300: `state: ${state} wait: 3 next: 999 ${BODY}` },
    settings: { frame: 300, ...side.settings },
  });

  it('400 teleports to 120 px short of an enemy, and 401 to 60 short of an ally', () => {
    expect(arena(inState(400), { x: 1000, z: 40 }).play(2).p1).toMatchObject({ x: 880, z: 41 });
    expect(arena(inState(401), { x: 1000 }).play(2).p1.x).toBe(500);
    expect(
      arena(inState(401, { settings: { team: 2 } }), { x: 1000, settings: { team: 2 } }).play(2).p1.x,
    ).toBe(940);
  });

  it('8000 and 9995 transform, or end the move where the id is absent', () => {
    expect(arena(inState(8031, { objects: [person(31)] })).play().p1).toMatchObject({
      form: { id: 31 },
      picOffset: 140,
    });
    expect(arena(inState(9995, { objects: [person(50)] })).play().p1.form.id).toBe(50);
    expect(arena(inState(8031)).play(4).p1.frame.number).toBe(0);
  });

  it('9996 sheds four plates and a breastplate', () => {
    expect(ids(arena(inState(9996, { objects: [boulder(217), boulder(218)] }), AWAY).play(4))).toEqual([
      217, 217, 217, 217, 218,
    ]);
  });

  it('fuses ids 7 and 8 when hurt and running together, and splits them on D, J, A or after 4500 ticks', () => {
    const side = (id, health) => ({
      id,
      objects: [person(51, { 290: 'state: 15 next: 999' })],
      settings: { team: 1, health, frame: 9 },
    });
    expect(arena(side(7, 177), side(8, 100)).play().p1.form.id).toBe(7);
    const a = arena(side(7, 150), side(8, 100)).play();
    expect(a.p1).toMatchObject({ form: { id: 51 }, frame: { number: 290 }, hp: 250, mp: 500 });
    expect(a.view.fighters[1].sprite).toBe('none');
    a.press('D J A');
    for (const half of [a.p1, a.p2]) expect(half).toMatchObject({ frame: { number: 112 }, hp: 125, mp: 0 });
    expect(a.p1.form.id).toBe(7);

    const left = arena(side(7, 150), side(8, 100)).play();
    expect(left.until(() => left.p1.form.id === 7)).toBe(4500);
  });
});
