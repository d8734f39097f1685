import { findOrInstall, onWindows } from './browsers';

export const NO_FIREFOX = 'Firefox could not be found or installed. Install it, or set FRAMELAB_FIREFOX.';

/** Undefined where there is none to be had, which CI does not allow. */
export function firefoxPath(): string | undefined {
  try {
    const path = findOrInstall({
      variable: 'FRAMELAB_FIREFOX',
      commands: ['firefox-esr', 'firefox'],
      usualPlaces: [
        '/Applications/Firefox.app/Contents/MacOS/firefox',
        ...onWindows('Mozilla Firefox/firefox.exe'),
      ],
      debianPackage: 'firefox-esr',
    });
    if (!path) throw new Error('Only on Debian, as root, do the tests install it.');
    return path;
  } catch (cause) {
    if (process.env.CI) throw new Error(NO_FIREFOX, { cause });
    console.warn(NO_FIREFOX);
    return undefined;
  }
}
