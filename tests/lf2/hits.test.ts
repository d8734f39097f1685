import { describe, expect, it } from 'vitest';
import { arena, BODY, doing, itr, runs, striking } from './arena';

const hit = (fields, victim = {}) => arena(striking(fields), victim).play();
const defending = (side = {}) => ({ ...side, settings: { frame: 110 } });
const airborne = { frames: { 300: `state: 3 wait: 99 dvy: 545 ${BODY}` }, settings: { frame: 300 } };

describe('finding contacts', () => {
  const lands = (fields, victim) => hit(`injury: 1 ${fields}`, victim).contacts.length === 1;

  it('does not count boxes that only touch', () => {
    expect([lands('', { x: 579 }), lands('', { x: 580 })]).toEqual([true, false]);
  });

  it('mirrors boxes', () => {
    const left = (x) => arena(striking('injury: 1', { facing: -1 }), { x }).play().contacts.length;
    expect([left(421), left(420), left(550)]).toEqual([1, 0, 0]);
  });

  it('reaches 14 px in depth, or less than zwidth', () => {
    expect([lands('', { z: 164 }), lands('', { z: 165 }), lands('zwidth: 30', { z: 121 })]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('lands both of two hits on one tick', () => {
    const { p1, p2 } = arena(striking('injury: 20'), striking('injury: 30')).play();
    expect([p1.hp, p2.hp, p1.lag, p2.lag]).toEqual([470, 480, -3, -3]);
  });

  it('spares a teammate unless frozen', () => {
    const mate = (frame) =>
      arena(striking('injury: 5', { settings: { team: 1 } }), { settings: { team: 1, frame } }).play().p2.hp;
    expect([mate(0), mate(201)]).toEqual([500, 495]);
  });

  it('pauses arest during lag, but not vrest', () => {
    const ticks = (rest) =>
      arena(doing(itr(`kind: 0 fall: -1 ${rest}`), 99))
        .play(14)
        .contacts.map(({ tick }) => tick);
    expect(ticks('arest: 10')).toEqual([1, 14]);
    expect(ticks('vrest: 10')).toEqual([1, 11]);
    expect(ticks('')).toEqual([1, 8]);
  });

  it('keeps vrest in a signed byte', () => {
    const { contacts } = arena(doing(itr('kind: 0 fall: -1 vrest: 300'), 99)).play(50);
    expect(contacts.map(({ tick }) => tick)).toEqual([1, 45]);
  });

  it('lets the first of two itrs with vrest win', () => {
    const a = arena(
      doing(itr('kind: 0 vrest: 5 injury: 7') + ' ' + itr('kind: 0 vrest: 5 injury: 50')),
    ).play();
    expect(a.p2.hp).toBe(493);
  });

  it('passes through a falling body unless fall is above 40', () => {
    const falling = { frames: { 300: `state: 12 wait: 9 dvy: 545 ${BODY}` }, settings: { frame: 300 } };
    expect([lands('fall: 40', falling), lands('fall: 41', falling)]).toEqual([false, true]);
  });
});

describe('a clean hit', () => {
  it('takes the injury from hp and a third from dark hp, and fills the meters', () => {
    expect(hit('injury: 50').p2).toMatchObject({ hp: 450, darkHp: 484, guard: 45, fall: 20 });
  });

  it('freezes both for 3 ticks, then pushes by dvx', () => {
    const a = hit('dvx: 2');
    expect(a.watch(6, () => a.p2.x)).toEqual([550, 550, 550, 552, 553, 553]);
  });

  it.each([
    [1, {}, 220, 20],
    [21, {}, 222, 40],
    [40, { facing: 1 }, 224, 40],
    [41, {}, 226, 60],
    [61, {}, 180, 0],
    [61, { facing: 1 }, 186, 0],
    [20, airborne, 222, 20],
    [21, airborne, 180, 0],
    [-1, {}, 0, -1],
    [1, { settings: { health: 10 } }, 180, 0],
  ])('with fall %i on %j gives frame %i and meter %i', (fall, victim, number, meter) => {
    expect(hit(`dvx: 3 injury: 10 fall: ${fall}`, victim).p2).toMatchObject({
      frame: { number },
      fall: meter,
    });
  });

  it('stuns on the third punch of three 10 ticks apart', () => {
    const a = arena();
    expect([1, 2, 3].map(() => a.press('A').play(9).p2.frame.number)).toEqual([220, 222, 226]);
  });

  it('launches by -7 without dvy, and by 5 sideways without dvx', () => {
    expect(hit('fall: 70').play(3).p2).toMatchObject({ vx: 5, vy: -7 });
  });

  it('turns a push into the floor into a bounce', () => {
    const a = hit('fall: 70 dvx: 1 dvy: 3').play(3);
    expect(a.p2.vy).toBe(12);
    expect(a.play().p2).toMatchObject({ frame: { number: 185 }, vy: -3.5 });
  });

  it('gives 4/3 of dvx for two equal hits within the lag', () => {
    const a = arena(doing(itr('kind: 0 dvx: 6 fall: 1 vrest: 2'), 99));
    a.play(3).p1.arest = 99;
    expect(a.play(3).p2.vx).toBe(8);
  });

  it('flies, lies for 30 ticks and gets up blinking', () => {
    const a = hit('dvx: 10 fall: 70');
    const frames = a.watch(43, () => a.p2.frame.number);
    expect(runs(frames)).toEqual([
      [180, 3],
      [181, 4],
      [182, 4],
      [183, 1],
      [230, 30],
      [219, 1],
    ]);
    expect(a.until(() => a.p2.blink === 0)).toBe(15);
  });

  it('bounces when faster than 9', () => {
    const a = hit('dvx: 13 fall: 70');
    a.until(() => a.p2.frame.number === 185);
    expect(a.p2.vx).toBe(7);
  });

  it('leaves the dead lying', () => {
    expect(hit('injury: 500').play(300).p2).toMatchObject({ frame: { number: 230 }, hp: 0 });
  });
});

describe('a block', () => {
  it('takes a tenth of the injury and half the push, with 5 ticks of lag', () => {
    const a = hit('injury: 59 dvx: 7 bdefend: 16', defending());
    expect(a.p2).toMatchObject({ hp: 495, guard: 16, fall: 0, lag: -5, frame: { number: 111 } });
    expect(a.contacts).toMatchObject([{ result: 'block', detail: null, damage: 5 }]);
    expect(a.play(5).p2.vx).toBe(3);
  });

  it('breaks above 30, and fails above 60', () => {
    const result = (bdefend) => hit(`bdefend: ${bdefend}`, defending()).p2.frame.number;
    expect([result(30), result(31), result(60), result(61)]).toEqual([111, 112, 112, 220]);
  });

  it('reports a broken guard as its own result', () => {
    const a = hit('bdefend: 60', defending());
    expect(a.contacts).toMatchObject([{ result: 'block', detail: 'guard-break' }]);
    expect(a.play().match.phase(a.world, 1)).toBe('guard-broken');
  });

  it('needs opposite facings, unless dvx is negative or the id is exempt', () => {
    const behind = (attacker) => arena(attacker, defending({ facing: 1 })).play().contacts[0].result;
    const attackers = [striking('dvx: 2'), striking('dvx: -2'), striking('dvx: 2', { id: 220 })];
    expect(attackers.map(behind)).toEqual(['hit', 'block', 'block']);
  });

  it('caps the rests at 12', () => {
    const a = hit('arest: 20 vrest: 20', defending());
    expect(a.view.fighters[0].details).toEqual(
      expect.arrayContaining([
        { label: 'arest', value: 12 },
        { label: 'vrest', value: 12 },
      ]),
    );
  });

  it('cannot be raised again on the first free tick', () => {
    const a = arena().press('D').play(12);
    expect(a.watch(2, () => a.p1.frame.number, 'D')).toEqual([0, 110]);
  });
});

describe('armour', () => {
  const holds = (id, fields, side = {}) =>
    hit(`injury: 20 ${fields}`, { id, ...side }).contacts[0].detail === 'armour';

  it('takes a hit as blocked from any side, without the defend frames', () => {
    expect(hit('injury: 20', { id: 37, facing: 1 }).p2).toMatchObject({ hp: 498, frame: { number: 0 } });
  });

  it('differs by id against fire, and in mid-move', () => {
    expect([6, 37, 52].map((id) => holds(id, 'effect: 2'))).toEqual([false, false, true]);
    expect([6, 37, 52].map((id) => holds(id, '', { settings: { frame: 70 } }))).toEqual([false, true, true]);
  });

  it('is off against bdefend 100, when injured, and when the start says so', () => {
    expect(holds(52, 'bdefend: 100')).toBe(false);
    expect(holds(52, '', { settings: { frame: 220 } })).toBe(false);
    expect(holds(52, '', { settings: { armour: false } })).toBe(false);
  });

  it('is worn out by the guard meter', () => {
    const { contacts } = arena(doing(itr('kind: 0 bdefend: 16 vrest: 4'), 99), { id: 37 }).play(5);
    expect(contacts.map(({ detail }) => detail)).toEqual(['armour', null]);
  });
});

describe('effects', () => {
  const inFrame = (frame) => ({ frames: { 300: `state: 19 wait: 9 ${BODY}` }, settings: { frame } });
  const touches = (effect, frame) => hit(`effect: ${effect}`, inFrame(frame)).contacts.length === 1;

  it.each([0, 1, 5, 23, 77])('%i leaves an ordinary hit', (effect) => {
    expect(hit(`effect: ${effect}`).p2.frame.number).toBe(220);
  });

  it.each([2, 20, 21, 22])('%i burns, and the victim bounces into 185', (effect) => {
    const a = hit(`effect: ${effect} fall: 70 dvx: ${effect === 22 ? -6 : 6}`, { facing: 1 });
    expect(a.p2.facing).toBe(-1);
    expect(runs(a.watch(14, () => a.p2.frame.number)).map(([frame]) => frame)).toEqual([203, 205, 185]);
  });

  it('does not burn for ever after a fire hit too weak to launch', () => {
    expect(hit('effect: 2').play(60).p2.frame.number).toBe(0);
  });

  it('spares those alight from 20 and 21, but not from 2 or 22', () => {
    expect([2, 20, 21, 22].map((effect) => touches(effect, 203))).toEqual([true, false, false, true]);
    expect([2, 20, 21, 22].map((effect) => touches(effect, 300))).toEqual([true, false, false, true]);
  });

  it('lets a burning attacker reach a teammate, except with 21 and 22', () => {
    const reaches = (effect) => {
      const frames = { 300: `state: 18 wait: 9 ${itr(`kind: 0 effect: ${effect}`)}` };
      return arena({ frames, settings: { frame: 300, team: 1 } }, { settings: { team: 1 } }).play().contacts
        .length;
    };
    expect([20, 21, 22].map(reaches)).toEqual([1, 0, 0]);
  });

  it.each([22, 23])('%i pulls toward the attacker', (effect) => {
    expect(hit(`effect: ${effect} dvx: 6`).play(3).p2.vx).toBe(-6);
  });

  it.each([3, 30])('%i freezes, and the thaw blinks', (effect) => {
    const a = hit(`effect: ${effect}`);
    expect(a.p2.frame.number).toBe(200);
    a.until(() => a.p2.frame.number === 202);
    expect(a.p2.blink).toBe(20);
  });

  it('knocks the frozen out of the ice with 3, and passes them by with 30', () => {
    expect(hit('effect: 3 dvx: 1', inFrame(201)).p2.frame.number).toBe(180);
    expect(touches(30, 201)).toBe(false);
  });

  it('costs the frozen 10 hp for a hard landing', () => {
    const a = hit('effect: 3 fall: 70 dvx: 12');
    a.until(() => a.p2.frame.number === 185);
    expect(a.contacts.map(({ damage }) => damage)).toEqual([0, 10]);
  });

  it('4 cannot touch characters', () => {
    expect(touches(4, 0)).toBe(false);
  });
});
