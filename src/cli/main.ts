#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { RANKINGS } from '../lib/analysis/search/question';
import { InputError } from '../lib/game/problem';
import { USUAL_EFFORT } from '../lib/workshop/balance/effort';
import { BAD_INPUT, BAD_USAGE, tell } from './output';
import { addPipeline } from './pipeline';

const DEFAULT_PORT = 4860;
const HIGHEST_PORT = 65_535;
const TABLE_FORMATS = ['json', 'csv', 'wiki', 'markdown'];

const CHARACTER = "a bundled character's id, a FOITIN folder, or an LF2 .dat, .txt or .js file";
const REPLAY = 'a scenario file, a replay file, a link, a file that holds a link, or - for standard input';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`Use a number from 1 to ${HIGHEST_PORT}, or 0 for any free port.`);
}

function parseBase(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError('Use a whole address, such as https://example.com/lab/.');
  }
  // The page is served from its folder, and is not found under its file's name.
  url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, '/');
  return url.href;
}

const wholeFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Use a whole number, ${least} or more.`);
  };

function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Use a number above 0.');
}

const tableFormat = (name: string, help: string): Option =>
  new Option(`--${name}`, help).conflicts(TABLE_FORMATS.filter((other) => other !== name));

const effort = (): Option =>
  new Option('--effort <steps>', 'how far each search for infinites goes')
    .argParser(wholeFrom(1))
    .default(USUAL_EFFORT);

const against = (): Option =>
  new Option('--against <character>', 'the opponent; by default the same character');

const characters = (): Option =>
  new Option('--characters <path>', 'where to find the characters that a short link leaves out');

const base = (): Option =>
  new Option('--base <url>', "the lab's address, for links")
    .argParser(parseBase)
    .default(`http://127.0.0.1:${DEFAULT_PORT}/`);

const program = new Command('framelab')
  .description(description)
  .version(version)
  // A usage error quotes what was typed.
  .configureOutput({ outputError: (message) => tell(message.trimEnd()) })
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();

// Each command is loaded when it runs, so that none pays for another's start-up.
program
  .command('serve')
  .description('serve the lab on this machine')
  .argument('[dir]', 'a folder of characters, read again as they change')
  .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULT_PORT)
  .action(async (dir, options) => (await import('./commands/serve')).serve(dir, options));

program
  .command('check')
  .description('find errors and likely slips in characters')
  .argument('<path>', 'a character, a folder of them, a mod or a zip')
  .option('--all', 'list every warning; a long list otherwise shows a few of each kind')
  .option('--balance', 'also play each character, to find dead hitboxes, dead cancels and infinites')
  .addOption(effort())
  .option('--json', 'print JSON')
  .action(async (path, options) => (await import('./commands/check')).check(path, options));

program
  .command('frames')
  .description("measure a character's frame data")
  .argument('<character>', CHARACTER)
  .addOption(against())
  .addOption(tableFormat('json', 'print JSON'))
  .addOption(tableFormat('csv', 'print CSV'))
  .addOption(tableFormat('wiki', 'print a MediaWiki table'))
  .addOption(tableFormat('markdown', 'print a Markdown table'))
  .action(async (character, options) => (await import('./commands/frames')).frames(character, options));

program
  .command('run')
  .description('play a scenario, a replay file or a link, and print what happens on each tick')
  .argument('<scenario>', REPLAY)
  .option('--json', 'print JSON')
  .option('--summary', 'keep only the final state and totals')
  .addOption(characters())
  .action(async (source, options) => (await import('./commands/run')).run(source, options));

program
  .command('link')
  .description('print the link that opens a scenario in the lab')
  .argument('<scenario>', REPLAY)
  .addOption(base())
  .option('--short', "leave characters' data out, for a recipient who has them")
  .addOption(characters())
  .action(async (source, options) => (await import('./commands/link')).link(source, options));

program
  .command('combo')
  .description('time a typed combo, from point-blank range; exits with 1 if it does not combo')
  .argument('<character>', CHARACTER)
  .argument('<notation...>', 'the combo, in quotes: "5K, 6P > 236P"')
  .addOption(against())
  .option('--corner', "with the opponent's back to the wall")
  .addOption(base())
  .option('--json', 'print JSON')
  .action(async (character, words, options) =>
    (await import('./commands/combo')).combo(character, words, options),
  );

program
  .command('solve')
  .description('search for the best combos, from point-blank range')
  .argument('<character>', CHARACTER)
  .addOption(against())
  .option('--starter <moves>', 'what every combo begins with, in combo notation')
  .option('--corner', "with the opponent's back to the wall")
  .option('--distance <pixels>', 'how far apart the fighters start', wholeFrom(0))
  .option('--meter <amount>', 'meter to start with, or mp in LF2', wholeFrom(0))
  .option('--counter', 'the first hit is a counter hit')
  .option('--escapes', 'the opponent techs throws and recovers in the air')
  .option('--min-window <ticks>', 'leave out combos with a tighter window', wholeFrom(1))
  .option('--max-hits <number>', 'leave out longer combos', wholeFrom(1))
  .addOption(new Option('--rank <by>', 'what makes a combo best').choices(RANKINGS).default('damage'))
  .option('--count <number>', 'how many combos to rank', wholeFrom(1), 10)
  .option('--seconds <number>', 'how long to search at most', parseSeconds, 4)
  .addOption(base())
  .option('--json', 'print JSON, with a link to each combo')
  .action(async (character, options) => (await import('./commands/solve')).solve(character, options));

addPipeline(program);

program
  .command('diff')
  .description('print patch notes for a new version of a character, in Markdown')
  .argument('<old>', CHARACTER)
  .argument('<new>', 'its new version, given in the same way')
  .argument('[replays...]', 'scenario files, replay files or links, to play on both versions')
  .addOption(effort())
  .addOption(characters())
  .option('--json', 'print JSON')
  .action(async (before, after, replays, options) =>
    (await import('./commands/diff')).diff(before, after, replays, options),
  );

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    return;
  }
  tell(error instanceof InputError ? `error: ${error.message}` : `internal error: ${error}`);
  process.exitCode = BAD_INPUT;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as `head` does, is no failure.
  if (error.code !== 'EPIPE') report(new InputError(`the output cannot be written: ${error.message}`));
  process.exit();
});

program.parseAsync().catch(report);
