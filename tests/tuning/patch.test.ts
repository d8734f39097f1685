import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { answerTo } from '$lib/analysis/questions';
import { scan } from '$lib/library/scan';
import { patchNotes, type Records } from '$lib/workshop/patch';
import { toMarkdown } from '$lib/workshop/patch/wording';
import { attack, foitinCharacter } from '../support/foitin';
import { folderTree } from '../support/lf2';
import { play, roomOf } from '../support/play';
import { poke, poker } from './cast';

const EFFORT = 1500;

const notesOn = (before, after, records: Partial<Records> = {}) =>
  answerTo(patchNotes([before, after], { replays: [], trials: [], ...records }, EFFORT));

const notations = (routes) => routes.map(({ notation }) => notation);

describe('three ticks less hitstun', () => {
  const [before, after] = [
    poker({ pushback: 0, startup: 8, hitstun: 18 }),
    poker({ pushback: 0, startup: 8, hitstun: 15 }),
  ];
  // The poke hits on tick 8 and ends on 20, so the jab begins on 21 and hits on 26, the last tick of 18 of stun.
  const linked = play(
    roomOf(before),
    [
      [1, 'K'],
      [19, ''],
      [1, 'P'],
    ],
    { ticks: 80 },
  ).take;
  const single = play(roomOf(before), [[1, 'K']], { ticks: 80 }).take;
  const notes = notesOn(before, after, {
    replays: [
      { name: 'Link', take: linked },
      { name: 'One hit', take: single },
    ],
    trials: [
      { name: 'Link it', notation: '5K, 5P', setup: roomOf(before) },
      { name: 'Poke', notation: '5K', setup: roomOf(before) },
    ],
  });

  it('changes the advantage on hit, and loses the link', () => {
    expect(toMarkdown(notes)).toContain('- `5K` poke: on hit +6 → +3\n');
    expect(notes.moves.changed.map(({ move }) => move)).toEqual(['poke']);
    expect(notes.links).toEqual({ gained: [], lost: [{ notation: '5K, 5P', window: 1 }], retimed: [] });
    expect(notes.punishes).toEqual({ gained: [], lost: [], retimed: [] });
  });

  it('names the replay that drops, from the first tick out of stun, and not the one that ends alike', () => {
    expect(notes.replays).toMatchObject({
      checked: 2,
      changed: [
        {
          name: 'Link',
          tick: 8 + 15 + 1,
          before: [{ longestCombo: 2 }, {}],
          after: [{ longestCombo: 1 }, {}],
        },
      ],
    });
  });

  it('names the trial that can no longer be done', () => {
    expect(notes.trials).toMatchObject({
      checked: 2,
      changed: [{ name: 'Link it', tick: 24, before: { hits: 2, damage: 80, failure: null } }],
    });
    expect(toMarkdown(notes)).toContain('“Link it” `5K, 5P`, from tick 24: no longer works');
  });
});

it('finds the punishes that less blockstun allows', () => {
  // At -6 the jab has one tick, and the poke, which is a tick faster, has two.
  const { punishes } = notesOn(
    poker({ pushback: 0, hitstun: 12 }),
    poker({ pushback: 0, hitstun: 12, blockstun: 6 }),
  );
  expect(punishes.gained).toEqual([
    { blocked: '5K', notation: '5P', window: 1 },
    { blocked: '5K', notation: '5K', window: 2 },
  ]);
});

it('finds a new infinite, and its end', () => {
  const [fair, endless] = [poker({ pushback: 0, hitstun: 16 }), poker({ pushback: 0, hitstun: 17 })];
  const { infinites, links } = notesOn(fair, endless);
  expect(infinites).toMatchObject({ gained: [{ loop: '5K', corner: false }], lost: [] });
  expect(notations(links.gained)).toEqual(['5K, 5K']);
  expect(notesOn(endless, fair).infinites).toMatchObject({ gained: [], lost: [{ loop: '5K' }] });
});

it('lists moves that come, go or change their input, and the figures of the fighter', () => {
  const moves = { sweep: attack({ knockdown: true }), poke: poke({ hitstun: 12 }) };
  const after = foitinCharacter(
    { normals: { '6K': 'poke', '2K': 'sweep' }, health: 900, walk_speed: 4 },
    moves,
  );
  const notes = notesOn(poker({ hitstun: 12 }), after);
  expect(notes.moves).toMatchObject({
    added: [{ move: 'sweep', input: '2K' }],
    removed: [{ move: 'jab', input: '5P' }],
  });
  expect(notes.moves.changed[0].changes).toContainEqual({ figure: 'input', before: '5K', after: '6K' });
  expect(notes.fighter).toEqual([
    { figure: 'health', before: '1000', after: '900' },
    { figure: 'forward walk', before: '192 px/s', after: '240 px/s' },
  ]);
});

it('follows a button by its name when another is added before it', () => {
  const before = foitinCharacter({ normals: { K: 'poke' } }, { poke: poke({ hitstun: 12 }) });
  const { take } = play(roomOf(before), [[1, 'K']]);
  const notes = notesOn(before, poker({ hitstun: 12 }), { replays: [{ name: 'Poke', take }] });
  expect(notes.replays).toEqual({ checked: 1, changed: [] });
});

it('says so when nothing has changed', () => {
  expect(toMarkdown(notesOn(poker(), poker()))).toContain('No changes');
});

it("keeps users' names as text", () => {
  const name = '<b>*A*</b> [x](y) #';
  const version = (damage: number) =>
    foitinCharacter({ name, normals: { K: '*po|ke*' } }, { '*po|ke*': poke({ damage, hitstun: 12 }) });
  const before = version(50);
  const replays = [{ name: '\n# <i>', take: play(roomOf(before), [[1, 'K']]).take }];
  const text = toMarkdown(notesOn(before, version(60), { replays }));
  expect(text).toContain('# Patch notes: \\<b\\>\\*A\\*\\</b\\> \\[x\\](y) \\#\n');
  expect(text).toContain('- `5K` \\*po\\|ke\\*: damage 50 → 60\n');
  expect(text).toContain('- “\\\\u000a# \\<i\\>”, from tick 5: player 1 damage 50 → 60\n');
});

describe('in LF2', () => {
  const PATH = 'data/ember.txt';
  async function ember(edit = (text: string) => text) {
    const tree = folderTree('characters/lf2-pack');
    const text = new TextEncoder().encode(edit(readFileSync(`characters/lf2-pack/${PATH}`, 'utf8')));
    const read = async (path: string) => (path === PATH ? text : tree.read(path));
    return (await scan({ ...tree, read }, { only: PATH, skipImages: true })).characters[0].character;
  }

  it('doubles the damage of a dash attack, and of the bundled trial that uses it', async () => {
    const doubled = await ember((text) =>
      text.replace(/injury: (\d+)/g, (_, injury) => `injury: ${2 * injury}`),
    );
    const { moves, trials } = notesOn(await ember(), doubled);
    const damage = moves.changed
      .find(({ input }) => input === '>>JA')!
      .changes.find(({ figure }) => figure === 'damage')!;
    expect(Number(damage.after)).toBe(2 * Number(damage.before));
    const trial = trials.changed.find(({ name }) => name === 'Dash attack')!;
    expect(trial.after.damage).toBe(2 * trial.before.damage);
  });

  it('is not compared with FOITIN', async () => {
    const other = await ember();
    expect(() => notesOn(poker(), other)).toThrow('two characters of one game');
  });
});
