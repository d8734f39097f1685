import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buttonBit, DOWN, LEFT, RIGHT, UP } from '$lib/game/input';
import { longestTake } from '$lib/game/limits';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import * as edits from '$lib/lab/edits';
import { Session } from '$lib/lab/session';
import { slotRunsOf, takePlaying } from '$lib/lab/slot-take';
import { BY_DUMMY, fromRuns, inputOf } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { foitinCharacter } from '../support/foitin';
import { roomOf } from '../support/play';

const [P, K] = [buttonBit(0), buttonBit(1)];

const inputs = fc
  .tuple(fc.constantFrom(0, LEFT, RIGHT), fc.constantFrom(0, UP, DOWN), fc.constantFrom(0, P, K, P | K))
  .map(([across, upward, buttons]) => across | upward | buttons);
const blanks = fc.constantFrom(0, BY_DUMMY);
const tracks = fc
  .array(fc.tuple(inputs, blanks), { maxLength: 30, size: 'max' })
  .map((words) => Uint16Array.from(words, ([input, author]) => input | author));
const keys = fc.constantFrom(LEFT, RIGHT, UP, DOWN, P, K);
const ticks = fc.integer({ min: 1, max: 40 });
const spans = fc.tuple(ticks, ticks).map(([a, b]) => edits.spanBetween(a, b));
const clips = fc.array(inputs, { minLength: 1, maxLength: 8 });

const anyEdit = fc.oneof(
  fc.tuple(keys, spans).map((args) => edits.paint(...args)),
  fc.tuple(keys, spans).map((args) => edits.erase(...args)),
  fc.tuple(keys, spans, spans).map((args) => edits.redraw(...args)),
  fc.tuple(spans, ticks).map((args) => edits.move(...args)),
  fc.tuple(ticks, clips).map((args) => edits.overwrite(...args)),
  fc.tuple(ticks, clips).map((args) => edits.insertInputs(...args)),
  ...[edits.clear, edits.handBack, edits.insertTicks, edits.deleteTicks].map((make) => spans.map(make)),
);

const holds = (...args) => fc.assert(fc.property(...args), { numRuns: 150 });

describe('an edit', () => {
  it('paints its span as the player’s own, and leaves the rest', () => {
    holds(tracks, keys, spans, blanks, (track, key, span, blank) => {
      const opposite = { [LEFT]: RIGHT, [RIGHT]: LEFT, [UP]: DOWN, [DOWN]: UP }[key] ?? 0;
      const expected = Array.from({ length: Math.max(track.length, span.to) }, (_, index) => {
        const word = track[index] ?? blank;
        return index + 1 >= span.from && index < span.to ? (word & ~BY_DUMMY & ~opposite) | key : word;
      });
      expect([...edits.paint(key, span)(track, blank)]).toEqual(expected);
    });
  });

  it('erases one key, and never adds ticks', () => {
    holds(tracks, keys, spans, blanks, (track, key, span, blank) => {
      const expected = track.map((word, index) =>
        edits.isWithin(span, index + 1) ? inputOf(word) & ~key : word,
      );
      expect(edits.erase(key, span)(track, blank)).toEqual(expected);
    });
  });

  it('deletes just what it inserted', () => {
    holds(tracks, spans, blanks, (track, span, blank) => {
      const longer = edits.insertTicks(span)(track, blank);
      expect(edits.inputsIn(longer, span).every((input) => input === 0)).toBe(true);
      const restored = edits.deleteTicks(span)(longer, blank);
      expect(restored.subarray(0, track.length)).toEqual(track);
      expect(restored.length).toBe(Math.max(track.length, span.from - 1));
    });
  });

  it('pastes what was copied, over the ticks or between them', () => {
    holds(tracks, spans, ticks, blanks, (track, span, at, blank) => {
      const copied = edits.inputsIn(track, span);
      const [start, end] = [at - 1, at - 1 + copied.length];
      const over = edits.overwrite(at, copied)(track, blank);
      const between = edits.insertInputs(at, copied)(track, blank);
      expect([over.subarray(start, end), between.subarray(start, end)]).toEqual([copied, copied]);
      expect([over.subarray(end), between.subarray(end)]).toEqual([
        track.subarray(end),
        track.subarray(start),
      ]);
    });
  });

  it('moves a selection whole, even onto itself, and empties what it leaves', () => {
    holds(tracks, spans, ticks, blanks, (track, span, from, blank) => {
      const to = edits.shifted(span, from - span.from);
      const moved = edits.move(span, from)(track, blank);
      expect(edits.inputsIn(moved, to)).toEqual(edits.inputsIn(track, span));
      track.forEach((word, index) => {
        if (!edits.isWithin(to, index + 1))
          expect(moved[index]).toBe(edits.isWithin(span, index + 1) ? 0 : word);
      });
    });
  });

  it('leaves a take sound and the old one as it was', () => {
    const sides = fc.constantFrom([0], [1], [0, 1]);
    holds(tracks, sides, anyEdit, blanks, (track, players, edit, blank) => {
      const before = [track.slice(), track.toReversed()];
      const after = edits.edited(before, players, edit, [0, blank]);
      expect(before).toEqual([track, track.toReversed()]);
      expect(after[0].length).toBe(after[1].length);
      for (const player of [0, 1]) {
        if (!players.includes(player))
          expect(after[player].subarray(0, track.length)).toEqual(before[player]);
        for (const axis of [LEFT | RIGHT, UP | DOWN])
          expect(after[player].some((word) => (word & axis) === axis)).toBe(false);
      }
    });
  });

  it('finds a press by any of its ticks', () => {
    const track = Uint16Array.of(P, 0, P, P | K, P);
    expect([1, 2, 3, 5, 6].map((tick) => edits.pressAt(track, P, tick))).toEqual([
      { from: 1, to: 1 },
      null,
      { from: 3, to: 5 },
      { from: 3, to: 5 },
      null,
    ]);
  });
});

/** The jab has a startup of 6, 3 active ticks and 14 of recovery. */
const fighter = foitinCharacter();

function sessionWith(dummy = {}, idleTicks = 0) {
  const session = new Session(roomOf(fighter), 'plain');
  session.setDummy({ ...IDLE_DUMMY, ...dummy }, []);
  for (let tick = 0; tick < idleTicks; tick++) session.step([0, 0]);
  return session;
}

const change = (session, player, edit, options = {}, tracks = session.timeline.take.tracks) =>
  session.edit(edits.edited(tracks, [player], edit, session.blanks), options);
const jabAt = (tick) => edits.paint(P, { from: tick, to: tick });
const contacts = ({ timeline }) => timeline.hits.map(({ tick, result }) => `${result} ${tick}`);

describe('editing a session', () => {
  it('plays out what is painted past the end, with the dummy', () => {
    const session = sessionWith({ guard: 'all' });
    change(session, 0, jabAt(10));
    expect(contacts(session)).toEqual(['block 15']);
    // The jab ends on tick 31, and the next is the first at rest.
    expect(session.timeline.length).toBe(32);
  });

  it('gives painted ticks to the player until they are handed back', () => {
    const session = sessionWith({ guard: 'all' }, 60);
    change(session, 0, jabAt(10));
    change(session, 1, edits.paint(LEFT, { from: 12, to: 18 }));
    expect(contacts(session)).toEqual(['hit 15']);
    change(session, 1, edits.handBack({ from: 1, to: 60 }));
    expect(contacts(session)).toEqual(['block 15']);
  });

  it('makes one step of a drag, which ends as if its last edit were the only one', () => {
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom(0, 1), anyEdit), { minLength: 1, maxLength: 4 }),
        (steps) => {
          const [dragged, direct] = [0, 1].map(() => sessionWith({ guard: 'random', stance: 'crouch' }, 25));
          const { tracks } = dragged.timeline.take;
          let continues = false;
          for (const [player, edit] of steps)
            continues = change(dragged, player, edit, { continues }, tracks);
          change(direct, ...steps.at(-1));
          expect(dragged.timeline.take.tracks).toEqual(direct.timeline.take.tracks);
          expect(dragged.timeline.end).toEqual(new Timeline(dragged.timeline.take).end);
          dragged.undo();
          expect([dragged.timeline.take.tracks, dragged.canUndo]).toEqual([tracks, false]);
        },
      ),
      { numRuns: 60 },
    );
  });

  it('keeps no step for an edit that changes nothing, or one past the limit', () => {
    const session = sessionWith({}, 20);
    expect(change(session, 0, edits.erase(P, { from: 1, to: 30 }))).toBe(false);
    expect(() => change(session, 0, jabAt(longestTake(60) + 1))).toThrow('limit of 3 hours');
    expect([session.canUndo, session.timeline.length]).toEqual([false, 20]);
  });

  it('goes on with a kept recording after an edit, and in a session that opens its situation', () => {
    const session = sessionWith({}, 60);
    change(session, 0, jabAt(30));
    session.seek(10);
    session.takeOver({ player: 1 });
    const reopened = sessionWith();
    reopened.open(session.situation.take, 10, session.situation);
    for (let tick = 0; tick < 30; tick++) reopened.step([0, 0]);
    expect([reopened.player, contacts(reopened)]).toEqual([1, ['hit 35']]);

    change(session, 1, edits.paint(RIGHT, { from: 35, to: 40 }));
    expect(contacts(session)).toEqual(['block 35']);
  });

  it('takes its markup through undo, and starts a new take without it', () => {
    const session = sessionWith();
    session.annotate('noted');
    session.reset(session.timeline.setup);
    const seen = [session.markup];
    for (const way of ['undo', 'undo', 'redo']) {
      session[way]();
      seen.push(session.markup);
    }
    expect(seen).toEqual(['plain', 'noted', 'plain', 'noted']);
  });
});

describe('a slot as a take', () => {
  it('reads back as it was from either side, whatever the dummy does afterwards', () => {
    holds(clips, fc.constantFrom(0, 1), (clip, player) => {
      const timeline = new Timeline(takePlaying(roomOf(fighter), player, clip));
      timeline.appendAs(player, UP | BY_DUMMY, 0);
      expect([...fromRuns(slotRunsOf(timeline, player))]).toEqual(clip);
    });
  });

  it('has forward on the left for the fighter on the right', () => {
    expect([...takePlaying(roomOf(fighter), 1, [RIGHT | P]).tracks[1]]).toEqual([LEFT | P]);
  });
});
