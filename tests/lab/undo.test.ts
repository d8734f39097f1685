import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { longestTake } from '$lib/game/limits';
import * as edits from '$lib/lab/edits';
import { History } from '$lib/lab/history';
import { Session } from '$lib/lab/session';
import { spliced, UNMARKED } from '$lib/ui/room/markup';
import { foitinCharacter } from '../support/foitin';
import { held, roomOf } from '../support/play';

const fighter = foitinCharacter();
const P = held(fighter, 'P');

function cell(value, bytes = 0) {
  const subject = {
    value,
    read: () => subject.value,
    write: (to) => (subject.value = to),
    bytesOf: () => bytes,
  };
  return subject;
}

/** Undoes all that it can, and lists what was read after each step. */
function undone(history, read) {
  const seen = [];
  while (history.canUndo) {
    history.undo();
    seen.push(read());
  }
  return seen;
}

describe('the history', () => {
  it.each([
    ['all', [1, 0]],
    ['last', [3, 0]],
  ])('makes one step of a series that undoes %s', (undoes, expected) => {
    const [history, number] = [new History(), cell(0)];
    for (const series of [undefined, ...Array(3).fill({ key: 'word', undoes })]) {
      history.keep(number, series);
      number.value++;
    }
    expect(undone(history, number.read)).toEqual(expected);
    history.redo();
    history.redo();
    expect(number.value).toBe(4);
  });

  it('undoes and redoes two things as one step', () => {
    const [history, room, dummy] = [new History(), cell('centre'), cell('stands')];
    history.keep(room);
    history.keepToo(dummy);
    [room.value, dummy.value] = ['corner', 'guards'];
    expect(undone(history, () => [room.value, dummy.value])).toEqual([['centre', 'stands']]);
    history.redo();
    expect([room.value, dummy.value]).toEqual(['corner', 'guards']);
  });

  it.each([
    [0, 500],
    [2 ** 20, 128],
  ])('forgets the oldest steps of %i bytes past %i of them', (bytes, most) => {
    const [history, number] = [new History(), cell(0, bytes)];
    for (; number.value < 600; number.value++) history.keep(number);
    expect(undone(history, number.read).at(-1)).toBe(600 - most);
  });
});

describe('undo in a session', () => {
  it('takes back a note without what was played after it', () => {
    const session = new Session(roomOf(fighter), 'plain');
    session.annotate('noted');
    session.step([P, 0]);
    session.undo();
    expect([session.markup, session.timeline.length]).toEqual(['plain', 1]);
  });

  it('brings back a take that reached the limit, after going on as the same fighter', () => {
    const [setup, limit] = [roomOf(fighter), longestTake(60)];
    const session = new Session(setup);
    let told = 0;
    session.onFull = () => told++;
    const tracks = [new Uint16Array(limit - 1), new Uint16Array(limit - 1).fill(P, 0, 1)];
    session.open({ setup, tracks }, limit - 1, { player: 1 });
    session.step([0, 0]);
    expect([session.tick, told]).toEqual([limit, 0]);
    session.step([P, 0]);
    expect([session.tick, told, session.timeline.wordAt(1, 1)]).toEqual([1, 1, P]);
    session.undo();
    expect([session.tick, session.timeline.moves[1].length]).toEqual([limit, 1]);
  }, 60_000);
});

describe('putting ticks in and taking them out', () => {
  const marked = (ticks, range = null) => ({
    range,
    loops: range !== null,
    caption: { title: '', notes: ticks.map((tick) => ({ tick, text: `was ${tick}` })) },
  });

  it('leaves each note on the input that it was on, and loses none', () => {
    const tick = fc.integer({ min: 1, max: 30 });
    const cases = fc.tuple(fc.uniqueArray(tick), tick, tick, fc.constantFrom('insertTicks', 'deleteTicks'));
    fc.assert(
      fc.property(cases, ([ticks, a, b, name]) => {
        const edit = edits[name](edits.spanBetween(a, b));
        const numbered = Uint16Array.from({ length: 30 }, (_, index) => index + 1);
        const track = edit(numbered, 0);
        const { notes } = spliced(marked(ticks.toSorted((x, y) => x - y)), edit.splice).caption;
        expect(notes.map(({ text }) => text).sort()).toEqual(ticks.map((each) => `was ${each}`).sort());
        expect(notes.every((note, at) => note.tick > (notes[at - 1]?.tick ?? -1))).toBe(true);
        for (const was of ticks.filter((each) => track.includes(each))) {
          expect(notes).toContainEqual({ tick: track.indexOf(was) + 1, text: `was ${was}` });
        }
      }),
    );
  });

  it.each([
    [edits.insertTicks({ from: 10, to: 14 }), { from: 15, to: 25 }],
    [edits.insertInputs(12, [P, P]), { from: 10, to: 22 }],
    [edits.insertTicks({ from: 21, to: 25 }), { from: 10, to: 20 }],
    [edits.deleteTicks({ from: 8, to: 12 }), { from: 8, to: 15 }],
    [edits.deleteTicks({ from: 18, to: 30 }), { from: 10, to: 17 }],
    [edits.deleteTicks({ from: 10, to: 20 }), null],
  ])('keeps the range 10 to 20 on what is left of it (%#)', ({ splice }, range) => {
    expect(spliced(marked([], { from: 10, to: 20 }), splice)).toEqual({ ...UNMARKED, range, loops: !!range });
  });

  it('moves a slot that the dummy was told to play', () => {
    const session = new Session(roomOf(fighter, fighter, { apart: 400 }));
    for (let tick = 0; tick < 60; tick++) {
      if (tick === 20) session.playSlot({ buttons: fighter.buttons, runs: [[1, P]] });
      session.step([0, 0]);
    }
    const edit = edits.insertTicks({ from: 5, to: 14 });
    session.edit(edits.edited(session.timeline.take.tracks, [0, 1], edit, session.blanks), edit);
    expect(session.timeline.moves[1].map(({ tick }) => tick)).toEqual([31]);
  });
});
