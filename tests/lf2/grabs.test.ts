import { describe, expect, it } from 'vitest';
import { arena, BODY, doing, holding, itr, person, shooting } from './arena';
import { ball } from './things';

const GRAB = itr('kind: 3 catchingact: 120 124 caughtact: 130 131');
const stunned = { settings: { frame: 226 } };

/** Player 2 is held at the end of the first tick. */
function held(cpoint = '', frames = {}, side = {}) {
  const hold = `state: 9 wait: 99 next: 999 ${BODY} ${holding(`vaction: 130 ${cpoint}`)}`;
  return arena(doing(GRAB, 0, { ...side, frames: { 120: hold, ...frames } })).play();
}

const THROW = {
  232: `state: 9 wait: 1 next: 219 ${holding('vaction: 181 throwvx: 8 throwvy: -7 throwvz: 3 throwinjury: 30')}`,
};

describe('taking hold', () => {
  it('kind 1 needs a stunned victim and a direction held toward them', () => {
    expect(arena({}, stunned).press('right').contacts).toMatchObject([{ result: 'hit', detail: 'throw' }]);
    expect(arena({}, stunned).press('down').contacts).toEqual([]);
    expect(arena().press('right').contacts).toEqual([]);
  });

  it('kind 3 grabs through a guard', () => {
    expect(arena(doing(GRAB), { settings: { frame: 110 } }).play().p2.frame.number).toBe(130);
  });

  it('uses the second pair of frames from behind', () => {
    const { p1, p2 } = arena(doing(GRAB), { facing: 1 }).play();
    expect([p1.frame.number, p2.facing]).toEqual([124, -1]);
  });

  it('meets half way, with the cpoints together', () => {
    const { p1, p2 } = held();
    expect([p1.x, p2.x]).toEqual([505, 545]);
  });

  it('lets only one of two grabs on the same tick take hold', () => {
    const { p1, p2 } = arena(doing(GRAB), doing(GRAB)).play();
    expect([p1.frame.state, p2.frame.state]).toEqual([9, 10]);
  });
});

describe('a cpoint', () => {
  it('places and faces the captive by cover', () => {
    expect(held().p2).toMatchObject({ z: 149, y: 1, facing: -1 });
    expect(held('cover: 11').p2).toMatchObject({ z: 151, y: -1, facing: 1 });
  });

  it('holds for 43 ticks at -7, then throws the captive off', () => {
    const a = held('decrease: -7');
    expect(a.until(() => a.p1.frame.number === 0)).toBe(43);
    expect(a.p2).toMatchObject({ frame: { number: 181 }, vx: 4, vy: -3 });
  });

  it('does not expire on a positive decrease', () => {
    expect(held('decrease: 7').play(60).p2.frame.number).toBe(130);
  });

  it('deals its injury once, with lag only if positive', () => {
    expect(held('injury: 15')).toMatchObject({ p1: { lag: 2 }, p2: { hp: 485, lag: -3 } });
    expect(held('injury: -15').play(9).p2).toMatchObject({ hp: 485, lag: 0 });
  });

  it('follows aaction, taction and jaction', () => {
    const frame = `state: 9 wait: 9 ${holding('vaction: 130')}`;
    const after = (input) =>
      held('aaction: 121 taction: -122 jaction: 123', { 121: frame, 122: frame, 123: frame }).press(input).p1;
    expect(['A', 'up A', 'J'].map((input) => after(input).frame.number)).toEqual([121, 122, 123]);
    expect(after('up A').facing).toBe(-1);
  });

  it('turns the holder at age 2 with dircontrol', () => {
    expect(held('dircontrol: 1').press('', 'left').p1.facing).toBe(-1);
    expect(held('dircontrol: -1').press('', 'right').p1.facing).toBe(-1);
    expect(held('dircontrol: 1').press('left', '', 'left').p1.facing).toBe(1);
  });

  it('throws from the cpoint, and the landing takes throwinjury from hp and dark hp', () => {
    const a = held('aaction: 232', THROW).press('down A');
    expect(a.p1.frame.number).toBe(219);
    expect(a.p2).toMatchObject({ x: 535, y: -30, vx: 8, vy: -7, vz: 3, frame: { number: 181 } });
    a.until(() => a.p2.y === 0);
    expect(a.p2).toMatchObject({ hp: 470, darkHp: 470 });
    expect(a.contacts.at(-1)).toMatchObject({ damage: 30, combo: 2, knockdown: true });
  });

  it('costs nothing to a captive who recovers in the air', () => {
    const a = held('aaction: 232', THROW).press('A');
    a.until(() => a.match.escape(a.world, 1) !== 0);
    expect(a.play(1, '', 'J').play(40).p2.hp).toBe(500);
  });

  it('drops the captive when the holder leaves its cpoint frames', () => {
    const a = held();
    a.until(() => a.p2.frame.number !== 130);
    expect(a.p2).toMatchObject({ frame: { number: 212 }, y: -2, vy: -3 });
  });

  it('shields the captive unless hurtable, and then shows fronthurtact', () => {
    const punch = (cpoint) =>
      held('', {
        120: `state: 9 wait: 9 ${holding(`vaction: 130 ${cpoint}`)} ${itr('kind: 0 injury: 9')}`,
      }).play().p2;
    expect(punch('hurtable: 0')).toMatchObject({ hp: 500, frame: { number: 130 } });
    expect(punch('hurtable: 1')).toMatchObject({ hp: 491, frame: { number: 132 } });
  });
});

describe('kind 4', () => {
  const BACKWARD = { 232: THROW[232].replace('throwvx: 8', 'throwvx: -4') };

  it('spares the thrower', () => {
    expect(held('aaction: 232', BACKWARD).press('A').play(30).p1.hp).toBe(500);
  });

  it('hits a bystander along the flight, but only after a throw', () => {
    function bystanderHp(throwinjury) {
      const summon = shooting(person(30), 'x: 130 y: 0');
      const frames = {
        ...summon.frames,
        301: summon.frames[301].replace('next: 999', 'next: 302'),
        302: `state: 3 next: 999 ${GRAB}`,
        120: THROW[232].replace('throwinjury: 30', `throwinjury: ${throwinjury}`),
      };
      const a = arena({ ...summon, frames }).play(22);
      return [a.objects[0].darkHp, Math.sign(a.objects[0].x - 630)];
    }
    expect(bystanderHp(30)).toEqual([490, 1]);
    expect(bystanderHp(0)).toEqual([500, 0]);
  });
});

describe('copying a form', () => {
  const frames = {
    0: `state: 0 hit_ja: 295 ${BODY}`,
    120: `state: 9 next: 999 ${holding('vaction: 181 throwvx: 8 throwvy: -3 throwinjury: -1')}`,
    245: 'state: 15 next: 999',
    295: 'state: 500 wait: 1 next: 298',
    298: 'state: 501 next: 999',
  };

  it('takes the captive form with its own objects, drops it on D, J, A, and takes it again by state 501', () => {
    const a = arena(doing(GRAB, 0, { id: 5, frames }), { ...shooting(ball()), id: 11 }).play();
    expect(a.p1.form.id).toBe(11);
    expect(a.press('D right A').play(2).objects).toMatchObject([{ form: { id: 250 }, owner: 0 }]);
    expect(a.play(9).press('D J A').p1.form.id).toBe(5);
    expect(a.play(3).press('D J A').play(2).p1.form.id).toBe(11);
  });

  it('falls back from state 500 with nothing copied', () => {
    expect(arena({ frames }).press('D J A').p1.frame.number).toBe(0);
  });
});
