import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { hexColorOf } from '../lib/game/color';
import { InputError } from '../lib/game/problem';
import {
  BUILD_NAMES,
  DEFAULT_COLOR,
  GEAR_NAMES,
  HEIGHTS,
  HIGHEST_FPS,
  LONGEST_NAME,
  outfitOf,
  spellGear,
} from '../lib/workshop/pipeline/design';
import { STYLE_NAMES } from '../lib/workshop/pipeline/styles';

function parseName(text: string): string {
  const name = text.trim();
  if (name.length > 0 && name.length <= LONGEST_NAME) return name;
  throw new InvalidArgumentError(`Use 1 to ${LONGEST_NAME} letters.`);
}

function parseColor(text: string): string {
  const color = hexColorOf(text);
  if (color) return color;
  throw new InvalidArgumentError('Write it as "#e0704a", in quotes, or as e0704a.');
}

const parseList = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((word) => word.trim() || []),
];

function parseGear(text: string, earlier?: string[]): string[] {
  const words = parseList(text, earlier);
  try {
    outfitOf(words);
  } catch (error) {
    throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
  }
  return words;
}

const between =
  (least: number, most: number) =>
  (text: string): number => {
    if (Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a number from ${least} to ${most}.`);
  };

const NAME = "the name on screen; by default the folder's";
const MOVES = 'only these moves, with commas between them';

/** The commands that make characters and their art. */
export function addPipeline(program: Command): void {
  const gear = GEAR_NAMES.map((name) => spellGear(name)).join(', ');
  program
    .command('new')
    .description('draw a complete, playable placeholder fighter')
    .argument('<dir>', 'a new or empty folder')
    .option('--name <name>', NAME, parseName)
    .option('--color <hex>', "the fighter's colour", parseColor, DEFAULT_COLOR)
    .addOption(new Option('--build <build>', 'its proportions').choices(BUILD_NAMES).default(BUILD_NAMES[0]))
    .option('--gear <list>', `what it wears, with commas between: ${gear}, or none`, parseGear)
    .option('--json', 'print JSON')
    .action(async (dir, options) => (await import('./commands/make')).create(dir, options));

  program
    .command('pack')
    .description('make a character of folders of rendered frames')
    .argument('<dir>', 'a folder for each clip: idle/1.png, jab/1.png')
    .option('--out <dir>', 'a new folder for the character; by default it is added beside the clips')
    .option('--name <name>', NAME, parseName)
    .option('--color <hex>', 'by default the colour that the fighter wears most', parseColor)
    .option(
      '--height <pixels>',
      'scale the frames so that the fighter stands this tall',
      between(HEIGHTS.least, HEIGHTS.most),
    )
    .option('--fps <rate>', 'the rate that the frames were rendered at', between(1, HIGHEST_FPS))
    .option('--realign', 'line frames up by their outlines, even where they share a canvas')
    .option('--json', 'print JSON')
    .action(async (dir, options) => (await import('./commands/make')).pack(dir, options));

  program
    .command('boxes')
    .description("fit hurtboxes to a character's frames, for moves that have none")
    .argument('<dir>', 'a FOITIN folder')
    .option('--hitboxes', 'suggest hitboxes instead')
    .option('--moves <list>', MOVES, parseList)
    .option('--replace', 'also for moves that have such boxes')
    .option('--json', 'print JSON')
    .action(async (dir, options) => (await import('./commands/rework')).boxes(dir, options));

  program
    .command('variant')
    .description("draw a wardrobe look from a character's frames")
    .argument('<dir>', 'a FOITIN folder')
    .addArgument(new Argument('<look>', 'the look to draw').choices(STYLE_NAMES))
    .option('--moves <list>', MOVES, parseList)
    .option('--replace', 'also for moves that have this look')
    .option('--json', 'print JSON')
    .action(async (dir, look, options) => (await import('./commands/rework')).variant(dir, look, options));
}
