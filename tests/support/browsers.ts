import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Browser {
  /** The environment variable that may name its program. */
  variable: string;
  /** Looked for on the PATH. */
  commands: string[];
  usualPlaces: string[];
  debianPackage: string;
  /** How to get it on any other system. */
  download?: () => void;
}

export const onWindows = (path: string) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? join(folder, path) : [];
  });

/** Standard output may be carrying a benchmark's JSON. */
export const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { stdio: ['ignore', 2, 2] });

function findInstalled({ commands, usualPlaces }: Browser) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces].find(existsSync);
}

/** Ubuntu has apt too, but its packages are only pointers to snaps. */
const isDebianRoot = () =>
  process.getuid?.() === 0 &&
  existsSync('/usr/bin/apt-get') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** The program that the variable names, or an installed one, installing it if need be. Undefined if there is no way to. */
export function findOrInstall(browser: Browser): string | undefined {
  const found = process.env[browser.variable] || findInstalled(browser);
  if (found) return found;
  if (isDebianRoot()) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', browser.debianPackage);
  } else browser.download?.();
  return findInstalled(browser);
}
