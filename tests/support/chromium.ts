import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const USUAL_PLACES = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [];
  }),
];

function findInstalled() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Ubuntu has apt too, but its package is only a pointer to a snap. */
const isDebianRoot = () =>
  process.getuid?.() === 0 &&
  existsSync('/usr/bin/apt-get') &&
  /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function install() {
  // Standard output may be carrying a benchmark's JSON.
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: ['ignore', 2, 2] });
  if (isDebianRoot()) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', ...libraries, 'chromium');
  }
}

/** The browser that `FRAMELAB_CHROMIUM` names, or an installed Chrome or Chromium, installing one if need be. */
export function chromiumPath(): string {
  const found = process.env.FRAMELAB_CHROMIUM || findInstalled();
  if (found) return found;
  install();
  const installed = findInstalled();
  if (!installed) throw new Error('Chromium could not be installed. Set FRAMELAB_CHROMIUM to a Chrome.');
  return installed;
}
