import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Character } from '../lib/game/character';
import { hashOf } from '../lib/game/identity';
import { aboutFile, describeProblem, InputError, isError, type Problem } from '../lib/game/problem';
import { compileCharacter } from '../lib/library/rulesets';
import { isZipName } from '../lib/library/tree';
import { findAt, openBundled, rootedIn } from './disk';
import { BUNDLED_FOLDER } from './home';
import { warn } from './output';

const bundled = openBundled(BUNDLED_FOLDER);

/** More than these would bury the command's own output. */
const MOST_WARNINGS = 5;

const matters = (problem: Problem): boolean => problem.affectsPlay ?? isError(problem);

const told = new Set<string>();

/** Figures that a misspelt field or an absent projectile has changed must not pass for the author's. */
function warnOfPlay(path: string, problems: Problem[]): void {
  const lines = problems.filter(matters).map(describeProblem);
  const fresh = lines.filter((line) => !told.has(line));
  for (const line of fresh) told.add(line);
  warn(fresh.slice(0, MOST_WARNINGS));
  if (fresh.length > MOST_WARNINGS)
    warn([`framelab check ${path} lists ${fresh.length - MOST_WARNINGS} more`]);
}

async function loadFromDisk(path: string): Promise<Character> {
  const { root, characters, ...found } = await findAt(path, { skipImages: true });
  const problems = found.problems.map((problem) => rootedIn(root, problem));
  if (characters.length > 1) {
    const example = isZipName(root)
      ? 'unpack it and name one'
      : `name one, such as ${join(root, characters[0].path)}`;
    throw new InputError(`${path}: it holds ${characters.length} characters; ${example}`);
  }
  if (characters.length === 0) {
    // A misspelt field is often why a required one is missing.
    const causes = problems.filter(matters);
    throw new InputError(causes.map(describeProblem).join('\n'));
  }
  warnOfPlay(path, problems);
  return aboutFile(path, () => compileCharacter(characters[0].data));
}

/** A path, absolute or from `folder`, or else a bundled character's id. */
export async function loadCharacter(reference: string, folder = '.'): Promise<Character> {
  if (!reference) throw new InputError("the character's name is empty");
  // A scenario written on Windows has to work everywhere.
  const written = reference.replaceAll('\\', '/');
  const path = isAbsolute(written) ? written : join(folder, written);
  if (existsSync(path)) return loadFromDisk(path);

  const data = await bundled.byId(reference.toLowerCase());
  if (data) return compileCharacter(data);
  const ids = (await bundled.all()).map(({ id }) => id).join(', ');
  throw new InputError(`${path}: there is no such file or folder, nor is it a bundled character (${ids})`);
}

/** What `--against` names, or else the character itself. */
export async function loadOpponent(character: Character, reference: string | undefined): Promise<Character> {
  const opponent = reference === undefined ? character : await loadCharacter(reference);
  if (opponent.ruleset === character.ruleset) return opponent;
  const [ours, theirs] = [character.ruleset.name, opponent.ruleset.name];
  throw new InputError(`${reference}: it is from ${theirs}; --against needs a character from ${ours}`);
}

/** Asking by id first usually saves reading every bundled character. */
async function isBundled({ data }: Character): Promise<boolean> {
  const namesake = await bundled.byId(data.id);
  return (
    (namesake && hashOf(namesake) === hashOf(data)) || (await bundled.byHash(hashOf(data))) !== undefined
  );
}

/** Tells by hash which of some characters a link can leave out. */
export async function bundledAmong(characters: readonly Character[]): Promise<(hash: string) => boolean> {
  const known = new Set<string>();
  for (const character of new Set(characters))
    if (await isBundled(character)) known.add(hashOf(character.data));
  return (hash) => known.has(hash);
}

/** Looks among the bundled characters, then in `path`. */
export async function findByHash(hash: string, path?: string): Promise<Character | undefined> {
  const data = await bundled.byHash(hash);
  if (data) return compileCharacter(data);
  if (path === undefined) return undefined;
  const { characters } = await findAt(path, { skipImages: true });
  const found = characters.find((each) => hashOf(each.data) === hash);
  return found && compileCharacter(found.data);
}
