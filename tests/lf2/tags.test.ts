import { describe, expect, it } from 'vitest';
import { arena, AWAY, BODY, doing, each, range } from './arena';

const TAGS = 'hit_Fa: 301 hit_Ua: 302 hit_Da: 303 hit_Fj: 304 hit_Uj: 305 hit_Dj: 306 hit_ja: 307';

function caster({ mp = 0, settings = {}, id = undefined } = {}) {
  const frames = {
    0: `state: 0 wait: 3 next: 0 ${TAGS} ${BODY}`,
    110: `state: 7 wait: 12 next: 999 ${TAGS} ${BODY}`,
    ...each(range(301, 307), `state: 3 wait: 9 next: 999 mp: ${mp}`),
  };
  return arena({ frames, settings, id }, AWAY);
}

const frameAfter = (...inputs) => caster().press(...inputs).p1.frame.number;

describe('sequences', () => {
  it.each([
    ['right', 'A', 301],
    ['up', 'A', 302],
    ['down', 'A', 303],
    ['right', 'J', 304],
    ['up', 'J', 305],
    ['down', 'J', 306],
    ['J', 'A', 307],
  ])('D, %s, %s goes to its tag', (middle, last, frame) => {
    expect(frameAfter('D', middle, last)).toBe(frame);
    expect(frameAfter('D', `${middle} ${last}`)).toBe(frame);
    expect(frameAfter(`D ${middle} ${last}`)).toBe(frame);
  });

  it('fails when D shares a tick with only the middle key', () => {
    expect(frameAfter('D up', 'A')).toBe(110);
  });

  it('is cancelled by any other press, a second D included', () => {
    expect(frameAfter('D', 'up', 'down', 'A')).toBe(110);
    expect(frameAfter('D', '', 'D', 'up', 'A')).toBe(110);
  });

  it('has no time limit', () => {
    expect(caster().press('D', 'up').play(100).press('A').p1.frame.number).toBe(302);
  });

  it('stays armed until a frame offers its tag, unless another key goes down', () => {
    const busy = (...inputs) => {
      const a = caster({ settings: { frame: 301 } }).press('D', 'up', 'A', ...inputs);
      return a.play(12 - a.world.tick).p1.frame.number;
    };
    expect([busy(), busy('left')]).toEqual([302, 0]);
  });

  it('faces the direction pressed even when the cost cannot be paid', () => {
    const { p1 } = caster({ mp: 100, settings: { mp: 0 } }).press('D left A');
    expect(p1).toMatchObject({ facing: -1, frame: { number: 110 } });
  });

  it('lets id 6 use hit_ja 300 only at 177 hp or less', () => {
    const frames = { 0: 'state: 0 hit_ja: 300', 300: 'state: 3 wait: 9 next: 999' };
    const at = (health) => arena({ id: 6, frames, settings: { health } }).press('D J A').p1.frame.number;
    expect([at(178), at(177)]).toEqual([110, 300]);
  });
});

describe('single keys', () => {
  const frames = {
    300: 'state: 3 wait: 3 next: 301',
    301: 'state: 3 wait: 9 next: 999 hit_a: 302 hit_j: -303 hit_d: 377',
    ...each([302, 303], 'state: 3 wait: 9 next: 999'),
  };
  const after = (...inputs) => {
    const a = arena(doing('', 0, { frames }), AWAY).press(...inputs);
    return a.play(5 - inputs.length).p1;
  };

  it('honours a press up to 4 ticks early, though released', () => {
    expect(after('A').frame.number).toBe(302);
  });

  it('needs its key to be strictly the freshest', () => {
    expect(after('A J').frame.number).toBe(301);
    expect(after('A', 'J')).toMatchObject({ frame: { number: 303 }, facing: -1 });
  });

  it('ignores a tag that names no frame', () => {
    expect(after('D').frame.number).toBe(301);
  });
});

describe('hp and mp', () => {
  it('charges 300 mp and 40 hp for 4300, and leaves dark hp', () => {
    expect(caster({ mp: 4300 }).press('D up A').p1).toMatchObject({ mp: 200, hp: 460, darkHp: 500 });
  });

  it('needs more hp than the price', () => {
    expect(caster({ mp: 4300, settings: { health: 40 } }).press('D up A').p1.frame.number).toBe(110);
  });

  it('lets a punch come out with too little mp, but not a run attack', () => {
    const side = { frames: each([60, 65, 85], 'state: 3 wait: 3 next: 999 mp: 50'), settings: { mp: 10 } };
    expect(arena(side, AWAY).press('A').p1).toMatchObject({ mp: 0, frame: { state: 3 } });
    expect(arena(side, AWAY).press('right', '', 'right', 'A').p1.frame.state).toBe(2);
  });

  it('drains a negative mp on each entry by next, and leaves by hit_d when spent or on back', () => {
    const frames = { 300: 'state: 3 next: 301', 301: 'state: 3 next: 301 mp: -10 hit_d: 219' };
    const drain = () => arena(doing('', 0, { frames, settings: { mp: 5 } }), AWAY);
    const a = drain();
    expect(a.watch(2, () => a.p1.mp)).toEqual([-5, -15]);
    expect(a.play().p1.frame.number).toBe(219);
    expect(drain().press('left').p1.frame.number).toBe(219);
  });

  it('regains 1 hp in 12 ticks, up to dark hp', () => {
    const a = arena({ settings: { health: 100, recoverable: 3 } });
    expect([a.play(24).p1.hp, a.play(100).p1.hp]).toEqual([102, 103]);
  });

  it('regains more mp the more hp is missing, and ids 51 and 52 count theirs as half', () => {
    const gained = (health, id) => arena({ id, settings: { health, mp: 0 } }).play(3).p1.mp;
    expect([gained(500, 1), gained(400, 1), gained(250, 1), gained(500, 52)]).toEqual([1, 2, 3, 3]);
  });

  it('heals 104 once state 1700 is left', () => {
    const a = arena({
      frames: { 300: 'state: 1700 wait: 1 next: 999' },
      settings: { frame: 300, health: 100, recoverable: 400 },
    });
    const regenerated = 120 / 12;
    expect(a.play(120).p1.hp).toBe(100 + 104 + regenerated);
  });
});
