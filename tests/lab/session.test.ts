import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { placed } from '$lib/lab/places';
import { Session } from '$lib/lab/session';
import { slotInputs, slotSchema, trimmed } from '$lib/lab/slot';
import { BY_DUMMY, inputOf } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { attack, characters, foitinCharacter, inputsFor } from '../support/foitin';
import { always, held, roomOf, trackOf, type Script } from '../support/play';

const fighter = foitinCharacter(
  { normals: { P: 'jab', K: 'kick' }, command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'palm' }] },
  { palm: attack(), kick: attack() },
);
const FIREBALL: Script = [
  [1, 'down'],
  [1, 'down right'],
  [1, 'right P'],
];

function press(session: Session, script: Script) {
  for (const input of trackOf(fighter, script)) session.step([input, 0]);
}

const movesOf = (session, player) => session.timeline.moves[player].map(({ action }) => action.notation);

const matches = fc
  .tuple(characters, characters)
  .chain(([a, b]) =>
    fc.tuple(fc.constant(roomOf(a, b, {}, { refill: true })), inputsFor(a, 400), inputsFor(b, 400)),
  );

describe('a timeline', () => {
  it('gives the state of straight play at any tick, and after any edit', () => {
    fc.assert(
      fc.property(matches, fc.integer({ min: 0, max: 399 }), ([setup, first, second], tick) => {
        const timeline = new Timeline({ setup, tracks: [Uint16Array.from(first), Uint16Array.from(second)] });
        const state = timeline.match.start();
        for (let index = 0; index < tick; index++) timeline.match.step(state, first[index], second[index]);
        expect(timeline.stateAt(tick)).toEqual(state);

        const edited = {
          setup,
          tracks: [Uint16Array.from(first).fill(16, tick, tick + 2), timeline.take.tracks[1]],
        };
        const [reused, fresh] = [new Timeline(edited, timeline), new Timeline(edited)];
        expect([reused.end, reused.hits, reused.moves]).toEqual([fresh.end, fresh.hits, fresh.moves]);
      }),
      { numRuns: 30 },
    );
  });
});

describe('a session', () => {
  it('replays the past until a key takes over, and undo brings the rest back', () => {
    const session = new Session(roomOf(fighter));
    press(session, [
      [10, ''],
      [1, 'P'],
      [29, ''],
    ]);
    session.seek(5);
    press(session, [[3, '']]);
    expect(session.timeline.length).toBe(40);

    press(session, [[1, 'K']]);
    expect([session.timeline.length, movesOf(session, 0)]).toEqual([9, ['5K']]);
    session.undo();
    expect([session.tick, session.timeline.length, movesOf(session, 0)]).toEqual([8, 40, ['5P']]);
    session.redo();
    expect(movesOf(session, 0)).toEqual(['5K']);
  });

  it('keeps the dummy through a reset, and the old take in the history', () => {
    const session = new Session(roomOf(fighter));
    session.setDummy({ ...IDLE_DUMMY, guard: 'all' }, []);
    press(session, [[30, 'down']]);
    session.reset(placed(session.timeline.setup, { spot: 'left', apart: 60 }));
    press(session, [
      [1, 'P'],
      [9, ''],
    ]);
    expect(session.timeline.hits[0].result).toBe('block');
    session.undo();
    expect(session.timeline.length).toBe(30);
  });

  it('ends the same way from any tick that it goes back to, with a random dummy', () => {
    const slot = {
      id: 's',
      name: '',
      ruleset: 'foitin',
      buttons: ['P'],
      weight: 1,
      runs: [
        [9, 2],
        [1, 16],
      ],
    };
    const dummy = {
      ...IDLE_DUMMY,
      guard: 'random',
      escape: 'random',
      reversals: always({ notation: '236P' }, 2),
    };
    fc.assert(
      fc.property(matches, fc.integer({ min: 101, max: 399 }), ([setup, inputs], back) => {
        const session = new Session(setup);
        session.setDummy(dummy, [slot]);
        inputs.forEach((input, index) => {
          if (index === 100)
            session.setDummy({ ...dummy, loop: { slots: ['s'], order: 'random', delay: 30 } }, [slot]);
          session.step([input, 0]);
        });
        const { take } = session.timeline;
        session.seek(back);
        session.takeOver();
        for (const input of inputs.slice(back)) session.step([input, 0]);
        expect(session.timeline.take.tracks).toEqual(take.tracks);
      }),
      { numRuns: 30 },
    );
  });

  it('ends the same way in a take that it has opened, however much of it the dummy learnt beforehand', () => {
    const dummy = { ...IDLE_DUMMY, guard: 'random', reversals: always({ notation: '236P' }, 2) };
    fc.assert(
      fc.property(matches, fc.nat(399), fc.nat(8), ([setup, inputs], back, slices) => {
        const [author, viewer] = [new Session(setup), new Session(setup)];
        for (const session of [author, viewer]) session.setDummy(dummy, []);
        author.reset(setup);
        for (const input of inputs) author.step([input, 0]);
        viewer.open(author.timeline.take, back);
        for (let slice = 1; slice <= slices; slice++)
          expect(viewer.prepare(70)).toBe(slice * 70 < inputs.length);
        viewer.takeOver();
        for (const input of inputs.slice(back)) viewer.step([input, 0]);
        expect(viewer.timeline.take.tracks).toEqual(author.timeline.take.tracks);
      }),
      { numRuns: 15 },
    );
  });

  it('lets a second person play the dummy', () => {
    const session = new Session(roomOf(fighter));
    session.setRival('person');
    session.step([0, held(fighter, 'K')]);
    expect(movesOf(session, 1)).toEqual(['5K']);
  });

  it('takes over player 2 while player 1 keeps its recording', () => {
    const session = new Session(roomOf(fighter));
    press(session, [
      [10, ''],
      [1, 'P'],
      [29, ''],
    ]);
    session.seek(5);
    session.takeOver({ player: 1 });
    press(session, [[20, 'down right']]);
    expect(movesOf(session, 0)).toEqual(['5P']);
    expect(inputOf(session.timeline.wordAt(1, 6))).toBe(held(fighter, 'down right'));
  });

  it('has the dummy react afresh to an edit', () => {
    const session = new Session(roomOf(fighter));
    session.setDummy({ ...IDLE_DUMMY, guard: 'all' }, []);
    press(session, [
      [1, 'P'],
      [59, ''],
    ]);
    session.edit([
      trackOf(
        fighter,
        [
          [20, ''],
          [1, 'P'],
        ],
        60,
      ),
      session.timeline.take.tracks[1],
    ]);
    expect(session.timeline.hits).toMatchObject([{ tick: 26, result: 'block' }]);
    expect(session.timeline.wordAt(1, 6)).toBe(BY_DUMMY);
    session.undo();
    expect(session.timeline.hits).toMatchObject([{ tick: 6, result: 'block' }]);
  });
});

describe('a slot', () => {
  function recordFireball() {
    const session = new Session(roomOf(fighter, fighter, { swapped: true, apart: 400 }));
    press(session, [[5, '']]);
    session.setRival('recording');
    press(session, [[20, ''], ...FIREBALL, [30, '']]);
    expect([movesOf(session, 0), movesOf(session, 1)]).toEqual([[], ['236P']]);
    const slot = {
      id: 'a',
      name: 'Palm',
      ruleset: 'foitin',
      buttons: [...fighter.buttons],
      weight: 1,
      runs: session.recorded(),
    };
    return slotSchema.parse(JSON.parse(JSON.stringify(slot)));
  }

  it('recorded on the left plays mirrored on the right', () => {
    const session = new Session(roomOf(fighter, fighter, { apart: 400 }));
    session.playSlot(recordFireball());
    press(session, [[60, '']]);
    expect(session.timeline.moves[1]).toMatchObject([{ tick: 3, action: { notation: '236P' } }]);
    expect(inputOf(session.timeline.wordAt(1, 3))).toBe(held(fighter, 'left P'));
  });

  it('turns with the fighter when the sides change midway', () => {
    const { runs, ...slot } = recordFireball();
    const session = new Session(roomOf(fighter));
    session.playSlot({ ...slot, runs: [[50, 0], ...runs] });
    press(session, [
      [1, 'up right'],
      [70, ''],
    ]);
    expect(session.scene.fighters[1].facing).toBe(1);
    expect(movesOf(session, 1)).toEqual(['236P']);
    expect(inputOf(session.timeline.wordAt(1, 53))).toBe(held(fighter, 'right P'));
  });

  it('keeps its buttons by name on a character that orders them differently, and can be trimmed', () => {
    const last = trimmed(recordFireball(), 3, 3);
    const other = foitinCharacter({ normals: { K: 'jab', P: 'jab' } });
    expect(Array.from(slotInputs(last, other.buttons))).toEqual([held(other, 'right P')]);
  });
});
