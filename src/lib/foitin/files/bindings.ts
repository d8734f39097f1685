import { MAX_BUTTONS } from '../../game/input';
import type { CompactBinding } from '../gameplay';
import { DEFAULTS, MOST_BINDINGS } from '../values';
import type { Cast } from './cast';
import { unlessUsual, withoutBlanks } from './compact';
import type { ManifestFile } from './schema';
import type { FieldPath, Source } from './source';
import type { Checked } from './validate';

const NORMAL = /^(J\.)?([1-9](?=[^+]))?(.*)$/;
const BUTTON = /^(?:\p{L}[\p{L}\p{M}\p{N}_-]{0,31}|\d)$/u;
const DIRECTION_NAMES = ['LEFT', 'RIGHT', 'UP', 'DOWN'];
const NEUTRAL = 5;

const tidy = (input: string): string => input.replace(/\s/g, '').normalize().toUpperCase();

export interface Controls {
  /** In the order of first mention. */
  buttons: string[];
  bindings: CompactBinding[];
  /** Where in the manifest each binding is. */
  paths: FieldPath[];
}

function describeBadButton(name: string): string | null {
  if (DIRECTION_NAMES.includes(name)) return `"${name}" is a direction; give the button another name`;
  if (BUTTON.test(name)) return null;
  return 'expected an input such as "P", "6P", "j.K" or "P+K"; a motion belongs in "command_moves"';
}

/** The bits of a button or a chord. A button that is new joins the list. */
function readChord(source: Source, path: FieldPath, chord: string, buttons: string[]): number {
  let bits = 0;
  for (const name of chord.split('+')) {
    const problem = describeBadButton(name);
    if (problem) {
      source.error(path, problem);
    } else if (buttons.includes(name) || buttons.length < MAX_BUTTONS) {
      if (!buttons.includes(name)) buttons.push(name);
      bits |= 1 << buttons.indexOf(name);
    } else {
      source.error(
        path,
        `"${name}" is past the limit of ${MAX_BUTTONS} buttons; use one of ${buttons.join(', ')}`,
      );
    }
  }
  return bits;
}

function readNormals({ source, fields }: Checked<ManifestFile>, cast: Cast, controls: Controls): void {
  const normals = Object.entries(fields.normals ?? {}).map(([input, move]) => {
    const path = ['normals', input];
    const [, air, direction = 0, chord] = NORMAL.exec(tidy(input))!;
    const buttons = readChord(source, path, chord, controls.buttons);
    if (/^(44|66)$/.test(input)) source.warn(path, 'is a direction and a button; a dash belongs in "dashes"');
    return {
      path,
      move: cast.use(source, path, move),
      buttons,
      air: Boolean(air),
      direction: Number(direction),
    };
  });

  const inputOf = (air: boolean, direction: number, buttons: number): string =>
    `${air} ${direction} ${buttons}`;
  const written = new Set(normals.map(({ air, direction, buttons }) => inputOf(air, direction, buttons)));
  const bound = new Map<string, number>();
  for (const { path, move, buttons, air, direction } of normals) {
    const input = inputOf(air, direction, buttons);
    if (bound.has(input)) {
      if (bound.get(input) !== move) source.error(path, 'is the same input as an earlier normal; keep one');
      continue;
    }
    bound.set(input, move);
    // Wikis write the plain button as 5P, so that is what it means unless both are bound.
    const isPlain = direction === NEUTRAL && !written.has(inputOf(air, 0, buttons));
    controls.bindings.push({ move, buttons, ...withoutBlanks({ air, direction: isPlain ? 0 : direction }) });
    controls.paths.push(path);
  }
}

function readCommands({ source, fields }: Checked<ManifestFile>, cast: Cast, controls: Controls): void {
  for (const [index, command] of (fields.command_moves ?? []).entries()) {
    const path = ['command_moves', index];
    const { motion, charge } = command;
    const chord = tidy(command.button).replace(/^J\./, '');
    const air = command.air || chord !== tidy(command.button);
    if (charge && motion.length < 2) {
      source.error(
        [...path, 'motion'],
        'a charge needs a direction to hold and one to follow, such as [4, 6]',
      );
    }
    controls.bindings.push({
      move: cast.use(source, [...path, 'move'], command.move),
      buttons: readChord(source, [...path, 'button'], chord, controls.buttons),
      motion,
      ...withoutBlanks({ air, charge }),
      ...unlessUsual('window', command.window, DEFAULTS.motionWindow),
    });
    controls.paths.push(path);
  }
}

export function readControls(manifest: Checked<ManifestFile>, cast: Cast): Controls {
  const controls: Controls = { buttons: [], bindings: [], paths: [] };
  const { normals = {}, command_moves: commands = [] } = manifest.fields;
  if (Object.keys(normals).length + commands.length > MOST_BINDINGS) {
    manifest.source.error(['normals'], `there are more than the limit of ${MOST_BINDINGS} bindings`);
    return controls;
  }
  readNormals(manifest, cast, controls);
  readCommands(manifest, cast, controls);
  return controls;
}
