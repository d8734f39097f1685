import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { lf2 } from '$lib/lf2';
import { arena, Arena, AWAY, BODY, doing, each, itr, keys, runs, shooting, striking, tester } from './arena';
import { ball, weapon } from './things';

const phases = (a, player, ticks) => a.watch(ticks, () => a.match.phase(a.world, player));
const free = (a, player) => a.match.canAct(a.world, player);

describe('phases', () => {
  it('splits a punch by the frame that acted', () => {
    const a = arena({}, AWAY).press('A');
    expect(runs([a.match.phase(a.world, 0), ...phases(a, 0, 7)])).toEqual([
      ['startup', 3],
      ['active', 4],
      ['free', 1],
    ]);
  });

  it('counts a shot as active on the first tick that it can hit', () => {
    const a = arena(shooting(ball()));
    expect(phases(a, 0, 6)).toEqual(['startup', 'active', 'recovery', 'recovery', 'recovery', 'free']);
    expect(a.contacts[0].tick).toBe(2);
  });

  it('adds only frozen ticks to a move that lands', () => {
    const a = arena().press('A');
    const frozen = a.watch(9, () => a.match.isFrozen(a.world, 0));
    expect(runs(frozen)).toEqual([
      [false, 3],
      [true, 3],
      [false, 3],
    ]);
    expect(free(a, 0)).toBe(true);
  });

  it('is what the defender was doing on the tick of a launch, then a knockdown until standing', () => {
    const a = arena(striking('dvx: 10 fall: 70'));
    expect(runs(phases(a, 1, 60)).map(([phase]) => phase)).toEqual(['free', 'knockdown', 'free']);
  });

  it('counts a combo only while the defender is stunned', () => {
    const combos = (vrest) =>
      arena(doing(itr(`kind: 0 fall: 1 vrest: ${vrest}`), 99))
        .play(12)
        .contacts.map(({ combo }) => combo);
    // The flinch lasts 7 ticks and the lag 3, so the defender answers on tick 11.
    expect([combos(9), combos(10)]).toEqual([
      [1, 2],
      [1, 1],
    ]);
  });

  it('has a projectile only while it can hit', () => {
    const a = arena(shooting(ball()), { x: 600 }).play();
    expect([a.match.hasProjectile(a.world, 0), a.match.hasProjectile(a.world, 1)]).toEqual([true, false]);
    a.until(() => a.contacts.length > 0);
    expect(a.match.hasProjectile(a.world, 0)).toBe(false);
  });
});

describe('canAct', () => {
  it.each([
    ['a flinch', 'dvx: 2', {}],
    ['a stun', 'fall: 60', {}],
    ['a knockdown', 'fall: 70 dvx: 13', { frames: { 100: null } }],
    ['a block', '', { settings: { frame: 110 } }],
    ['a broken guard', 'bdefend: 60', { settings: { frame: 110 } }],
  ])('is first true the tick before J answers, after %s', (_, fields, victim) => {
    const a = arena(striking(fields), victim).play();
    for (let jumped = false; !jumped; a.play()) {
      const trial = a.match.copy(a.world);
      a.match.step(trial, 0, keys('J'));
      jumped = trial.entities[1].frame.number === 210;
      expect(free(a, 1)).toBe(jumped);
    }
  });

  it('waits out the lag of an armoured hit, since an earlier jump leaves the floor no sooner', () => {
    const takeOff = (wait) => {
      const a = arena(striking(''), { id: 52 })
        .play(1 + wait)
        .play(1, '', 'J');
      a.until(() => a.p2.y < 0);
      return a.world.tick;
    };
    const a = arena(striking(''), { id: 52 }).play();
    const wait = a.until(() => free(a, 1));
    expect([takeOff(wait), takeOff(wait + 1)]).toEqual([takeOff(0), takeOff(0) + 1]);
  });
});

describe('inputs for the dummy', () => {
  it.each([
    ['standing', 0, -1],
    ['standing with its back turned', 0, 1],
    ['defending the wrong way', 110, 1],
  ])('offers a guard that works when %s', (_, frame, facing) => {
    const { match, world } = arena(striking('dvx: 2'), { facing, settings: { frame } });
    const results = match.guards(world, 1).map((input) => {
      const trial = match.copy(world);
      match.step(trial, 0, input);
      return match.contacts(trial)[0]?.result;
    });
    expect(results).toContain('block');
  });

  it('forgets a finished sequence', () => {
    const a = arena({ frames: { 300: 'state: 3 wait: 9 next: 999' }, settings: { frame: 70 } }).press(
      'D',
      'right',
      'A',
    );
    a.match.forgetInputs(a.world);
    expect(a.play(6).p1.frame.number).toBe(0);
  });

  it('points forward at the opponent, whatever the facing', () => {
    const { match, world } = arena({ facing: -1 });
    expect([match.forward(world, 0), match.forward(world, 1)]).toEqual([1, -1]);
  });
});

describe('the room', () => {
  it('refills health a second after the stun, and never knocks out', () => {
    const a = arena(striking('injury: 900'), { settings: { health: 300 } }, { settings: { refill: true } });
    expect(a.play(39).p2.hp).toBe(1);
    expect(a.play().p2.hp).toBe(300);
  });

  it('refills mp when the move ends', () => {
    const a = arena({ frames: { 300: 'state: 3 wait: 1 next: 999 mp: 100' } }, AWAY, {
      settings: { refillMp: true },
    });
    expect([a.press('D right A').p1.mp, a.play().p1.mp]).toEqual([400, 500]);
  });

  it('keys states alike whatever the health, but not the position', () => {
    const key = (side) => {
      const { match, world } = arena(side).play(2);
      return match.key(world);
    };
    expect(key({ settings: { health: 50 } })).toBe(key({}));
    expect(key({ x: 501 })).not.toBe(key({}));
  });

  it('offers the weapons as props, and refuses damaged data', () => {
    const character = tester({ objects: [weapon(), ball()] });
    expect(character.props.map(({ id }) => id)).toEqual([110]);
    expect(() => lf2.compile({ ...character.data, gameplay: {} })).toThrow(InputError);
    expect(() => lf2.compile({ ...character.data, art: 7 })).toThrow(InputError);
  });
});

describe('the view', () => {
  const header = 'file(0-3): sheet.png w: 79 h: 79 row: 2 col: 2';
  const frame = (pic) =>
    `pic: ${pic} centerx: 39 centery: 79 sound: a.wav bpoint: x: 41 y: 30 bpoint_end: itr: kind: 0 x: 49 y: 33 w: 30 h: 16 itr_end:`;
  const shown = (pic, settings = {}) => arena({ header, facing: -1, frames: { 0: frame(pic) }, settings });

  it('gives the cell, the pivot, mirrored boxes and points', () => {
    expect(shown(3).view.fighters[0]).toMatchObject({
      sprite: { owner: 0, image: 'sheet.png', cell: { x: 80, y: 80, w: 79, h: 79 }, pivot: { x: 39, y: 79 } },
      boxes: [{ kind: 'hit', x: 460, y: -46, w: 30, h: 16, depth: 14, label: '0 attack' }],
      points: [{ label: 'bpoint', x: 498, y: -49 }],
    });
  });

  it('shows blood below a third of hp', () => {
    expect(shown(0, { health: 166 }).view.fighters[0].marks).toEqual([]);
    expect(shown(0, { health: 165 }).view.fighters[0].marks).toEqual([{ x: 498, y: -49, w: 1, h: 3 }]);
  });

  it('draws nothing for a pic in no sheet, and a mannequin without art', () => {
    expect(shown(999).view.fighters[0].sprite).toBe('none');
    const bare = lf2.compile({ ...tester({ header }).data, art: null });
    const start = { x: 0, z: 0, facing: 1, settings: {} } as const;
    const a = new Arena(
      lf2.match({ characters: [bare, bare], starts: [start, start], settings: {}, objects: [], seed: 0 }),
    );
    expect(a.view.fighters[0].sprite).toBe('missing');
  });

  it('plays a sound on entering its frame, once', () => {
    const a = shown(0);
    expect(a.watch(2, () => a.view.sounds)).toEqual([[{ owner: 0, path: 'a.wav' }], []]);
  });
});

describe('actions', () => {
  const frames = {
    0: `state: 0 next: 0 hit_Fa: 300 hit_Uj: 310 hit_Da: 377 ${BODY}`,
    300: 'state: 3 wait: 2 next: 301 mp: 40',
    301: 'state: 3 wait: 2 next: 999 hit_a: 302 hit_Uj: 310',
    302: `state: 3 wait: 2 next: 999 hit_a: 302 ${itr('kind: 0')}`,
    310: 'state: 3 wait: 2 next: 999 hit_a: 302',
    ...each([110], 'state: 7 wait: 12 next: 999'),
  };
  const { actions } = tester({ frames });

  it('lists built-in moves, specials and follow-ups once each', () => {
    expect(actions.map(({ notation }) => notation).join(' ')).toBe(
      'A A2 sA >>A j.A >>JA J >> >>J >>D D D>A D^J D>A+A D^J+A',
    );
  });

  it('names cancels, costs and lead-ins', () => {
    expect(actions.find(({ notation }) => notation === 'D>A')).toMatchObject({
      cancels: ['f 302', 'f 310'],
      traits: { notes: '40 mp' },
    });
    expect(actions.find(({ notation }) => notation === 'D>A+A')).toMatchObject({ move: 'f 302', leadIn: 3 });
  });

  it('leaves out moves whose frames are absent', () => {
    const notations = tester({ frames: { 65: null, 9: null } }).actions.map(({ notation }) => notation);
    expect(notations).toEqual(['A', 'sA', 'j.A', 'J', 'D']);
  });
});
