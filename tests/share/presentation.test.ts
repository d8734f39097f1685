import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lengthOf } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { NO_CAPTION, noteShownAt, withNote } from '$lib/replay/caption';
import { makeLink, openLink } from '$lib/replay/link';
import { excerpt } from '$lib/replay/replay';
import { foitinCharacter, JAB } from '../support/foitin';
import { roomOf } from '../support/play';
import { among, tester, twoJabs, UNBUNDLED } from './samples';

const sent = (replay) => openLink(makeLink(replay, UNBUNDLED), among());

describe('a link', () => {
  it('keeps any title and notes', async () => {
    const text = fc.string({ unit: 'binary', maxLength: 40 });
    const notes = fc.array(fc.record({ tick: fc.nat(100), text }));
    await fc.assert(
      fc.asyncProperty(text, notes, async (title, written) => {
        const caption = written.reduce(withNote, { title, notes: [] });
        expect((await sent({ ...twoJabs(), caption })).caption ?? NO_CAPTION).toEqual(caption);
      }),
      { numRuns: 25 },
    );
  });

  it('is no longer for having nothing to say', () => {
    expect(makeLink({ ...twoJabs(), caption: NO_CAPTION }, UNBUNDLED)).toBe(makeLink(twoJabs(), UNBUNDLED));
  });

  it('to a range ends on the out mark, opens on the in mark, and tells nothing of what came after', async () => {
    const notes = [16, 40, 41].map((tick) => ({ tick, text: `at ${tick}` }));
    const marks = { from: 12, to: 40, loops: true };
    const opened = await sent(excerpt({ ...twoJabs(), caption: { title: '', notes } }, marks));
    expect(opened).toMatchObject({ tick: 12, marks, caption: { notes: notes.slice(0, 2) }, warnings: [] });
    expect(lengthOf(opened.take)).toBe(40);
    expect(new Timeline(opened.take).hits.map(({ tick }) => tick)).toEqual([16]);
  });

  it('brings marks within a take that has been cut short since', async () => {
    const marked = async (from, to) =>
      (await sent({ ...twoJabs(), marks: { from, to, loops: false } })).marks;
    expect(await marked(90, 150)).toEqual({ from: 90, to: 100, loops: false });
    expect(await marked(101, 150)).toBeUndefined();
  });

  it("carries a trial of player 2's combo, with the sides swapped", async () => {
    const other = foitinCharacter({ id: 'other', name: 'OTHER', health: 900 });
    const trial = { name: 'Jab', notation: '5P', confirm: 1 };
    const setup = roomOf(other, tester, { spot: 'right' });
    const { practice, take } = await sent({ ...twoJabs(tester, other), practice: { trial, setup } });
    expect(practice!.trial).toEqual(trial);
    expect(practice!.setup.starts).toEqual(setup.starts);
    expect(practice!.setup.characters).toEqual(take.setup.characters.toReversed());
    expect(practice!.setup.characters[0].data.name).toBe('OTHER');
  });

  it('plays as recorded for someone who has since edited the move', async () => {
    const edited = foitinCharacter({ name: 'TESTER' }, { jab: { ...JAB, damage: 99 } });
    const { take, warnings } = await openLink(makeLink(twoJabs(), UNBUNDLED), among(edited));
    expect(new Timeline(take).hits.map(({ damage }) => damage)).toEqual([30, 30]);
    expect(warnings).toEqual([]);
    const short = makeLink(twoJabs(), { ...UNBUNDLED, short: true });
    await expect(openLink(short, among(edited))).rejects.toThrow(/TESTER.*same version/);
  });
});

describe('notes', () => {
  it('are one to a tick, in order, and a blank one removes', () => {
    const { notes } = [
      { tick: 9, text: 'late' },
      { tick: 2, text: ' early ' },
      { tick: 5, text: 'gone' },
      { tick: 9, text: 'later' },
      { tick: 5, text: ' ' },
    ].reduce(withNote, NO_CAPTION);
    expect(notes).toEqual([
      { tick: 2, text: 'early' },
      { tick: 9, text: 'later' },
    ]);
  });

  it('show from their tick for two seconds, longer if long, or until the next', () => {
    const notes = [
      { tick: 10, text: 'a' },
      { tick: 20, text: 'b' },
      { tick: 200, text: 'c'.repeat(100) },
    ];
    const shown = [9, 10, 19, 20, 79, 80, 349, 350].map((tick) => noteShownAt(notes, tick, 30)?.text[0]);
    expect(shown).toEqual([undefined, 'a', 'a', 'b', 'b', undefined, 'c', undefined]);
  });
});
