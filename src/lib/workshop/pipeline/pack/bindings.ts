import type { ManifestFile, MoveFile } from '../../../foitin/files/schema';
import { OPTIONAL_CLIPS } from '../../../foitin/values';
import { DASHES, isAirborne, isAttack } from './roles';

/** A folder may be named by its input: `5P`, `2K`, `j.K`, `236P`. */
const NOTATION = /^(j\.?)?([1-9]*)(LP|MP|HP|LK|MK|HK|P|K|L|M|H)$/i;

const KICK = /kick|knee|sweep|slide|boot|stomp|roundhouse/i;
const CROUCHING = /(?<![a-z])low|crouch|sweep|slide|^cr[._-]/i;
const LIGHT = /jab|light/i;
const SPECIAL = /special|super|fireball|palm|rush|rising/i;

/** What goes before the button, in the order that they are given out. */
const MOTIONS = ['236', '214', '623'];
const PREFIXES = {
  standing: ['', '6', '4', ...MOTIONS],
  crouching: ['2', '3', '1'],
  air: ['j.', 'j.2', 'j.6', 'j.4'],
  special: MOTIONS,
};
const SPARE_BUTTONS = ['L', 'M', 'H'];

function spelt(name: string): string | undefined {
  const [, air, directions, button] = NOTATION.exec(name) ?? [];
  return button && `${air ? 'j.' : ''}${directions === '5' ? '' : directions}${button.toUpperCase()}`;
}

function prefixesFor(name: string): string[] {
  if (isAirborne(name)) return PREFIXES.air;
  if (CROUCHING.test(name)) return PREFIXES.crouching;
  return SPECIAL.test(name) ? PREFIXES.special : PREFIXES.standing;
}

function guessesFor(name: string): string[] {
  const buttons = [...(KICK.test(name) ? ['K', 'P'] : ['P', 'K']), ...SPARE_BUTTONS];
  return buttons.flatMap((button) => prefixesFor(name).map((prefix) => prefix + button));
}

/** Attacks by input. Names that are inputs come first; then the fastest move gets the plainest input. */
export function chooseInputs(moves: ReadonlyMap<string, MoveFile>): Map<string, string> {
  const attacks = [...moves].filter(([name]) => isAttack(name));
  const rank = ([name, { startup = 0 }]: [string, MoveFile]): number => (LIGHT.test(name) ? 0 : 1 + startup);
  const named = attacks.filter(([name]) => spelt(name));
  const others = attacks.filter(([name]) => !spelt(name)).sort((a, b) => rank(a) - rank(b));
  const inputs = new Map<string, string>();
  for (const [name] of [...named, ...others]) {
    const input = [spelt(name), ...guessesFor(name)].find((each) => each && !inputs.has(each));
    if (input) inputs.set(input, name);
  }
  return inputs;
}

/** The manifest's fields that name moves. */
export function bindingsOf(
  inputs: ReadonlyMap<string, string>,
  names: readonly string[],
): Partial<ManifestFile> {
  const normals: [string, string][] = [];
  const commands: NonNullable<ManifestFile['command_moves']> = [];
  for (const [input, move] of inputs) {
    const [, air, directions, button] = NOTATION.exec(input)!;
    if (directions.length < 2) normals.push([input, move]);
    else commands.push({ motion: [...directions].map(Number), button, move, air: air ? true : undefined });
  }
  const present = (entries: string[][]): Record<string, string> | undefined => {
    const found = entries.filter(([, move]) => names.includes(move));
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  };
  return {
    normals: Object.fromEntries(normals),
    command_moves: commands.length > 0 ? commands : undefined,
    dashes: present(Object.entries(DASHES)),
    clips: present(OPTIONAL_CLIPS.map((clip) => [clip, clip])),
  };
}
