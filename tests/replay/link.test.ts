import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashOf } from '$lib/game/identity';
import { buttonBit, RIGHT } from '$lib/game/input';
import { InputError } from '$lib/game/problem';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { setupOf } from '$lib/lab/places';
import { BY_DUMMY, fromRuns } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { seal, unseal } from '$lib/replay/format/envelope';
import { packSections, Tag, unpackSections } from '$lib/replay/format/sections';
import { makeLink, openLink } from '$lib/replay/link';
import { characters, foitinCharacter, JAB } from '../support/foitin';

const BASE = 'https://example.com/lab/';
const tester = foitinCharacter({ name: 'TESTER' });

const among =
  (...known) =>
  async (hash) =>
    known.find(({ data }) => hashOf(data) === hash);

/** Player 1 jabs on tick 301 of 480, and hits on 306. */
const jabbing = (character = tester) => ({
  take: {
    setup: setupOf([character, character], { spot: 'centre', apart: 90 }),
    tracks: [
      fromRuns(
        [
          [300, 0],
          [1, buttonBit(0)],
        ],
        480,
      ),
      fromRuns([[480, BY_DUMMY]]),
    ],
  },
  tick: 306,
  dummy: null,
});

const linkTo = (replay, options = {}) => makeLink(replay, { base: BASE, isBundled: () => true, ...options });
const link = linkTo(jabbing());
const open = (text) => openLink(text, among(tester));

/** The link with its sections edited, and a true checksum. */
function edited(edit) {
  const sections = unpackSections(unseal(link).body);
  edit(sections);
  return seal(1, packSections(sections));
}

describe('a round trip', () => {
  const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 0, max: 0x1fff })), {
    maxLength: 40,
  });
  const x = fc.integer({ min: -800_000, max: 800_000 }).map((millis) => millis / 1000);
  const start = fc.record({
    x,
    z: fc.constant(0),
    facing: fc.constantFrom(1, -1),
    settings: fc.record({ health: fc.integer({ min: 1, max: 300 }) }, { requiredKeys: [] }),
  });
  const setups = fc.record({
    characters: fc.tuple(characters, characters),
    starts: fc.tuple(start, start),
    settings: fc.record(
      { refill: fc.boolean(), buffer: fc.integer({ min: 1, max: 8 }) },
      { requiredKeys: [] },
    ),
    objects: fc.constant([]),
    seed: fc.integer(),
  });

  it('gives the same take to someone who has neither character', async () => {
    await fc.assert(
      fc.asyncProperty(
        setups,
        runs,
        runs,
        fc.nat(1500),
        fc.nat(),
        async (setup, first, second, length, at) => {
          const take = { setup, tracks: [fromRuns(first, length), fromRuns(second, length)] };
          const tick = at % (length + 1);
          const opened = await openLink(
            linkTo({ take, tick, dummy: null }, { isBundled: () => false }),
            among(),
          );

          const plain = ({ characters, ...rest }) => ({
            ...rest,
            hashes: characters.map(({ data }) => hashOf(data)),
          });
          expect(plain(opened.take.setup)).toEqual(plain(setup));
          expect(opened.take.tracks).toEqual(take.tracks);
          expect(opened).toMatchObject({ tick, dummy: null, warnings: [] });
          expect(new Timeline(opened.take).hits).toEqual(new Timeline(take).hits);
        },
      ),
      { numRuns: 30 },
    );
  });

  it('keeps any sections as they are', () => {
    const section = fc.tuple(fc.integer({ min: 0, max: 255 }), fc.uint8Array({ maxLength: 300, max: 3 }));
    fc.assert(
      fc.property(fc.array(section, { minLength: 1 }), (entries) => {
        const sections = new Map(entries);
        const sealed = seal(1, packSections(sections));
        expect(sealed).toMatch(/^#r=[\w-]+[a-z\d]$/i);
        expect(unpackSections(unseal(sealed).body)).toEqual(sections);
      }),
      { numRuns: 300 },
    );
  });

  it("carries the dummy's settings, and only the slots that they use", async () => {
    const slot = (id) => ({
      id,
      name: `é ${id}`,
      ruleset: 'foitin',
      buttons: ['P'],
      weight: 2,
      runs: [[3, RIGHT]],
    });
    const settings = { ...IDLE_DUMMY, guard: 'random', loop: { slots: ['used'], order: 'random', delay: 9 } };
    const { dummy } = await open(
      linkTo({ ...jabbing(), dummy: { settings, slots: [slot('spare'), slot('used')] } }),
    );
    expect(dummy).toEqual({ settings, slots: [slot('used')] });
  });
});

describe('characters', () => {
  it('are taken from those at hand, which have their art', async () => {
    const { take } = await open(linkTo(jabbing(), { isBundled: () => false }));
    expect(take.setup.characters[0]).toBe(tester);
  });

  it('are carried once in a mirror match', () => {
    const { body } = unseal(linkTo(jabbing(), { isBundled: () => false }));
    expect(JSON.parse(new TextDecoder().decode(unpackSections(body).get(Tag.gameplay)))).toHaveLength(1);
  });

  it('are named when a short link cannot find them', async () => {
    const short = linkTo(jabbing(), { isBundled: () => false, short: true });
    expect((await open(short)).tick).toBe(306);
    await expect(openLink(short, among())).rejects.toThrow(/leaves out TESTER \(tester\)\. Import/);
  });
});

describe('a link that has been through a chat', () => {
  const lines = link.match(/.{1,40}/g);
  it.each([
    `${link}.`,
    `(${link})!`,
    `<${link}>`,
    `_${link}_`,
    `look: ${link} and then some`,
    `${link}%20nice`,
    lines.join('\r\n'),
    lines.join('\n> '),
    lines.join('%0A'),
    lines.join('\u200b'),
    link.replace('#', '%23').replace('=', '%3D'),
    `https://safe.example/?to=${encodeURIComponent(encodeURIComponent(lines.join('\n')))}&from=mail`,
    link.replace(/(?<=#r=.*)./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
    link.replace('#r', '#\r\n> r\r\n> '),
    `[the jab](${link} "title"), see?`,
    `[${link}](${link})`,
    `[${link.slice(0, 40)}…](${link})`,
    `<${link}|the jab>`,
    `**||\`${link}\`||**`,
    `「${link}」。`,
    `${link}thanks`,
  ])('opens as %j', async (text) => {
    expect((await open(text)).take.tracks).toEqual(jabbing().take.tracks);
  });

  it('opens with its marks escaped for Markdown, or made typographic', async () => {
    const titled = (title) => linkTo({ ...jabbing(), caption: { title, notes: [] } });
    const title = Array.from({ length: 999 }, (_, index) => `${index}`).find((each) =>
      /[^-]--[^-].*_/.test(titled(each)),
    );
    const marked = titled(title);
    for (const text of [
      marked.replace(/[-_]/g, '\\$&'),
      marked.replace('--', '—'),
      marked.replaceAll('-', '‑'),
    ])
      expect((await open(text)).caption.title).toBe(title);
  });

  it('is not taken for another that follows it, when it is cut', async () => {
    await expect(open(`${link.slice(0, 60)} or ${link}`)).rejects.toThrow(/cut/);
  });

  it('says so when it is cut, wherever that is', async () => {
    const whole = link.replace(/-0$/, '');
    for (let end = BASE.length + '#r='.length; end < whole.length; end++) {
      await expect(open(whole.slice(0, end))).rejects.toThrow(/cut short/);
    }
  });

  it('is refused with any one letter changed', async () => {
    for (let at = BASE.length; at < link.replace(/-0$/, '').length; at++) {
      const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
      await expect(open(changed)).rejects.toThrow(InputError);
    }
  });
});

describe('a link from another build', () => {
  it('opens after a rule change, and says where it first differs', async () => {
    const stronger = foitinCharacter({}, { jab: { ...JAB, damage: 31 } });
    const { take, warnings } = await openLink(link, async () => stronger);
    expect(take.tracks).toEqual(jabbing().take.tracks);
    expect(warnings).toEqual([expect.stringContaining('between ticks 241 and 360')]);
  });

  it('has sections that this one does not know passed over', async () => {
    const later = edited((sections) => sections.set(200, Uint8Array.of(1, 2, 3)));
    expect(await open(later)).toMatchObject({ tick: 306, warnings: [] });
  });

  it('is refused if its format is newer', async () => {
    await expect(open(seal(2, Uint8Array.of(0)))).rejects.toThrow(/newer version/);
  });
});
