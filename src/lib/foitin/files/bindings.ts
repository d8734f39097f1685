import { MAX_BUTTONS } from '../../game/input';
import type { CompactBinding } from '../gameplay';
import { DEFAULTS, DIRECTION_ORDER, MOST_BINDINGS } from '../values';
import type { Cast } from './cast';
import { unlessUsual, withoutBlanks } from './compact';
import type { ManifestFile } from './schema';
import type { FieldPath, Source } from './source';
import type { Checked } from './validate';

const NORMAL = /^(J\.)?([1-9](?=[^+]))?(.*)$/;
const BUTTON = /^(?:\p{L}[\p{L}\p{M}\p{N}_-]{0,31}|\d)$/u;
const DIRECTION_NAMES = ['LEFT', 'RIGHT', 'UP', 'DOWN'];
const NEUTRAL = 5;

/**
 * The keys of a JSON object have no order that a formatter must keep, so buttons and normals get one of their own.
 * These buttons come first, and the rest follow by name.
 */
const USUAL_BUTTONS = ['LP', 'MP', 'HP', 'LK', 'MK', 'HK', 'P', 'K', 'L', 'M', 'H'];

const tidy = (input: string): string => input.replace(/\s/g, '').normalize().toUpperCase();

/** An input as the manifest spells it. */
interface Written {
  path: FieldPath;
  chord: string[];
  air: boolean;
}

interface Normal extends Written {
  direction: number;
  move: string;
}

export interface Controls {
  buttons: string[];
  bindings: CompactBinding[];
  /** Where in the manifest each binding is. */
  paths: FieldPath[];
}

function parseNormal([input, move]: [string, string]): Normal {
  const [, air, direction = 0, chord] = NORMAL.exec(tidy(input))!;
  const path = ['normals', input];
  return { path, chord: chord.split('+'), air: Boolean(air), direction: Number(direction), move };
}

function parseCommandButton(button: string, index: number): Written {
  const chord = tidy(button).replace(/^J\./, '');
  return { path: ['command_moves', index, 'button'], chord: chord.split('+'), air: chord !== tidy(button) };
}

function describeBadButton(name: string, known: Set<string>): string | null {
  if (DIRECTION_NAMES.includes(name)) return `"${name}" is a direction; give the button another name`;
  if (!BUTTON.test(name)) {
    return 'expected an input such as "P", "6P", "j.K" or "P+K"; a motion belongs in "command_moves"';
  }
  if (known.has(name) || known.size < MAX_BUTTONS) return null;
  return `"${name}" is past the limit of ${MAX_BUTTONS} buttons; use one of ${[...known].join(', ')}`;
}

function listButtons(source: Source, inputs: Written[]): string[] {
  const known = new Set<string>();
  for (const { path, chord } of inputs) {
    for (const name of chord) {
      const problem = describeBadButton(name, known);
      if (problem) source.error(path, problem);
      else known.add(name);
    }
  }
  return [...new Set([...USUAL_BUTTONS.filter((name) => known.has(name)), ...[...known].sort()])];
}

const bitsOf = ({ chord }: Written, buttons: string[]): number =>
  buttons.reduce((bits, name, index) => (chord.includes(name) ? bits | (1 << index) : bits), 0);

function addNormals(source: Source, normals: Normal[], cast: Cast, controls: Controls): void {
  const bits = (normal: Normal): number => bitsOf(normal, controls.buttons);
  const inputOf = (normal: Normal, direction: number): string => `${normal.air} ${direction} ${bits(normal)}`;
  const written = new Set(normals.map((normal) => inputOf(normal, normal.direction)));
  const inOrder = normals.toSorted(
    (a, b) =>
      Number(a.air) - Number(b.air) ||
      a.chord.length - b.chord.length ||
      bits(a) - bits(b) ||
      DIRECTION_ORDER.indexOf(a.direction) - DIRECTION_ORDER.indexOf(b.direction),
  );

  const bound = new Map<string, number>();
  for (const normal of inOrder) {
    const { path, air, direction } = normal;
    const move = cast.use(source, path, normal.move);
    const input = inputOf(normal, direction);
    if (/^(44|66)$/.test(String(path[1]))) {
      source.warn(path, 'is a direction and a button; a dash belongs in "dashes"');
    }
    if (bound.has(input)) {
      if (bound.get(input) !== move) source.error(path, 'is the same input as an earlier normal; keep one');
      continue;
    }
    bound.set(input, move);
    // Wikis write the plain button as 5P, so that is what it means unless both are bound.
    const isPlain = direction === NEUTRAL && !written.has(inputOf(normal, 0));
    const where = withoutBlanks({ air, direction: isPlain ? 0 : direction });
    controls.bindings.push({ move, buttons: bits(normal), ...where });
    controls.paths.push(path);
  }
}

function addCommands({ source, fields }: Checked<ManifestFile>, cast: Cast, controls: Controls): void {
  for (const [index, command] of (fields.command_moves ?? []).entries()) {
    const path = ['command_moves', index];
    const { motion, charge } = command;
    const button = parseCommandButton(command.button, index);
    if (charge && motion.length < 2) {
      const message = 'a charge needs a direction to hold and one to follow, such as [4, 6]';
      source.error([...path, 'motion'], message);
    }
    controls.bindings.push({
      move: cast.use(source, [...path, 'move'], command.move),
      buttons: bitsOf(button, controls.buttons),
      motion,
      ...withoutBlanks({ air: command.air || button.air, charge }),
      ...unlessUsual('window', command.window, DEFAULTS.motionWindow),
    });
    controls.paths.push(path);
  }
}

export function readControls(manifest: Checked<ManifestFile>, cast: Cast): Controls {
  const { source, fields } = manifest;
  const normals = Object.entries(fields.normals ?? {}).map(parseNormal);
  const commands = (fields.command_moves ?? []).map(({ button }, index) => parseCommandButton(button, index));
  if (normals.length + commands.length > MOST_BINDINGS) {
    source.error(['normals'], `there are more than the limit of ${MOST_BINDINGS} bindings`);
    return { buttons: [], bindings: [], paths: [] };
  }
  const controls: Controls = {
    buttons: listButtons(source, [...normals, ...commands]),
    bindings: [],
    paths: [],
  };
  addNormals(source, normals, cast, controls);
  addCommands(manifest, cast, controls);
  return controls;
}
