/*
 * To install from git, npm clones the package and runs `npm install` in the clone. With `--global` that inner install
 * is global too, so it fetches no build tools, and puts a link to the short-lived clone where the package is to go.
 * This does what it was meant to do, and undoes the link. It is plain JavaScript, since nothing is installed yet.
 */
import { execSync } from 'node:child_process';
import { cpSync, existsSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global, npm_config_location, npm_package_name, _PACOTE_NO_PREPARE_ } = process.env;
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
const isInnerInstall = _PACOTE_NO_PREPARE_ !== undefined;

if (isGlobal && isInnerInstall && !existsSync('node_modules')) {
  const destination = join(execSync('npm root --global').toString().trim(), npm_package_name);
  execSync('npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts', {
    stdio: 'inherit',
  });
  if (existsSync(destination) && realpathSync(destination) === realpathSync('.')) {
    unlinkSync(destination);
    // The link replaced a folder that already held the command's one dependency.
    cpSync('node_modules/@napi-rs', join(destination, 'node_modules/@napi-rs'), { recursive: true });
  }
}
