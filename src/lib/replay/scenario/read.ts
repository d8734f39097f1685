import * as z from 'zod/mini';
import type { Character } from '../../game/character';
import type { Facing } from '../../game/input';
import { LIMITS, longestTake } from '../../game/limits';
import { bothPlayers, opponentOf, type Pair, type Player } from '../../game/player';
import { aboutFile, InputError } from '../../game/problem';
import type { Stage } from '../../game/ruleset';
import type { Placement, Start } from '../../game/setup';
import { ordersFor } from '../../lab/dummy/orders';
import { setupOf } from '../../lab/places';
import { playScript } from '../../lab/script';
import { hasLink } from '../fragment';
import { FARTHEST, type OpenedReplay } from '../replay';
import { checkStrain } from '../strain';
import { readDummy } from './dummy';
import { Field } from './field';
import { readInputs } from './inputs';
import { readInteger, readNumber, readSettings, readText, readWhole } from './values';

/** Loads a character from a path or an id, as a scenario has it. Throws `InputError` if it cannot. */
export type LoadCharacter = (reference: string) => Promise<Character>;

const TOP_KEYS = ['version', 'ticks', 'players', 'seed', 'objects'];
const PLAYER_KEYS = ['character', 'x', 'z', 'facing', 'inputs', 'dummy'];

export function checkScenarioSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.dataFileBytes) return;
  throw new InputError(`${file}: it is larger than the limit of ${LIMITS.dataFileBytes / 2 ** 20} MB`);
}

/** Whether a file's text is a link, and not a scenario that mentions one in a comment. */
export const isLinkFile = (text: string): boolean => hasLink(text) && !/"players"/i.test(text);

function readPlayers(field: Field): Pair<Field> {
  const [first, second, extra] = field.items('a list of two players');
  if (!second || extra) throw field.error('expected exactly two players');
  return [first, second];
}

async function readCharacters(players: Pair<Field>, load: LoadCharacter): Promise<Pair<Character>> {
  const fields = players.map((player) => player.require('character', '"alpha"'));
  const references = fields.map((field) => readText(field, "a path or a bundled character's id, in quotes"));
  const loadFor = (player: Player): Promise<Character> =>
    load(references[player]).catch((error) => {
      throw error instanceof InputError ? fields[player].error(error.message) : error;
    });
  const first = await loadFor(0);
  const second = references[1] === references[0] ? first : await loadFor(1);
  if (first.ruleset === second.ruleset) return [first, second];
  const [one, other] = [first, second].map(({ data, ruleset }) => `${data.name} is from ${ruleset.name}`);
  throw fields[1].error(`${one} but ${other}; both must be from one game`);
}

function readDepth(field: Field | undefined, { minZ, maxZ }: Stage): number | undefined {
  if (!field) return undefined;
  if (minZ < maxZ) return readNumber(field, minZ, maxZ);
  if (readNumber(field, -FARTHEST, FARTHEST) !== minZ) field.warn('ignored, since this stage has no depth');
  return minZ;
}

/** A fighter with no place stands the usual distance from the other, on the same line. */
function readStarts(players: Pair<Field>, characters: Pair<Character>): Pair<Start> {
  const { stage } = characters[0].ruleset;
  const usual = setupOf(characters).starts;
  const givenX = players
    .map((player) => player.get('x'))
    .map((x) => x && readNumber(x, stage.minX, stage.maxX));
  const givenZ = players.map((player) => readDepth(player.get('z'), stage));
  const xs = bothPlayers((player) => {
    const theirs = givenX[opponentOf(player)];
    if (theirs === undefined) return givenX[player] ?? usual[player].x;
    const step = usual[player].facing * stage.apart;
    const isOnStage = theirs - step >= stage.minX && theirs - step <= stage.maxX;
    return givenX[player] ?? (isOnStage ? theirs - step : theirs + step);
  });

  return bothPlayers((player) => {
    const toward = (Math.sign(xs[opponentOf(player)] - xs[player]) || usual[player].facing) as Facing;
    const facing = players[player].get('facing')?.choose(['left', 'right']);
    return {
      x: xs[player],
      z: givenZ[player] ?? givenZ[opponentOf(player)] ?? usual[player].z,
      facing: facing ? (facing === 'right' ? 1 : -1) : toward,
      settings: readSettings(players[player], characters[player].startFields, PLAYER_KEYS),
    };
  });
}

function readObjects(field: Field | undefined, characters: Pair<Character>, line: number): Placement[] {
  const items = field?.items('a list of { "id", "x", "y", "z" }') ?? [];
  if (items.length > LIMITS.liveObjects)
    throw field!.error(`more than the limit of ${LIMITS.liveObjects} objects`);
  const known = new Set(characters.flatMap(({ props }) => props.map(({ id }) => id)));
  const coordinate = (given: Field): number => readNumber(given, -FARTHEST, FARTHEST);

  return items.map((item) => {
    item.allow(['id', 'x', 'y', 'z']);
    const [id, y, z] = [item.require('id', '100'), item.get('y'), item.get('z')];
    if (!known.has(readInteger(id))) {
      throw known.size > 0
        ? id.expected(`one of: ${[...known].join(', ')}`)
        : id.error('these characters come with no objects to place');
    }
    const x = coordinate(item.require('x', '300'));
    return { id: readInteger(id), x, y: y ? coordinate(y) : 0, z: z ? coordinate(z) : line };
  });
}

function readLength(field: Field, tickRate: number): number {
  const [ticks, most] = [readWhole(field, 0), longestTake(tickRate)];
  if (ticks > most)
    throw field.error(`${ticks} is past the limit of ${LIMITS.takeHours} hours (${most} ticks)`);
  return ticks;
}

/** Reads a scenario and plays its dummies. Throws `InputError`, naming the file, the line and the field. */
export async function readScenario(text: string, file: string, load: LoadCharacter): Promise<OpenedReplay> {
  checkScenarioSize(text.length, file);
  if (text.includes('\0'))
    throw new InputError(
      `${file}: it is not a scenario, a link or a replay file; if it is text, save it as UTF-8`,
    );
  const warnings: string[] = [];
  const top = Field.parse(text, file, warnings);
  top.get('version')?.read(z.literal(1), '1, the only version that this Framelab reads');
  const ticks = top.require('ticks', '60');
  const players = readPlayers(top.require('players', '[{ "character": "alpha" }, { "character": "bravo" }]'));
  const characters = await readCharacters(players, load);
  const { ruleset } = characters[0];

  const length = readLength(ticks, ruleset.tickRate);
  const settings = readSettings(top, ruleset.roomFields, TOP_KEYS);
  const starts = readStarts(players, characters);
  const objects = readObjects(top.get('objects'), characters, starts[0].z);
  const seed = top.get('seed');
  const script = {
    setup: { characters, starts, settings, objects, seed: seed ? readInteger(seed) : 0 },
    tracks: bothPlayers((player) => readInputs(players[player].get('inputs'), characters[player], length)),
  };

  if (objects.length > 0) await aboutFile(file, async () => checkStrain(script));

  const dummies = bothPlayers((player) => {
    const dummy = players[player].get('dummy');
    return dummy && dummy.type !== 'null' ? readDummy(dummy, characters[player]) : null;
  });
  const orders = bothPlayers((player) => dummies[player] && ordersFor(characters[player], dummies[player]));
  return {
    take: dummies.some(Boolean) ? playScript(script, orders).take : script,
    tick: 0,
    dummy: dummies[1] && { settings: dummies[1], slots: [] },
    warnings,
  };
}
