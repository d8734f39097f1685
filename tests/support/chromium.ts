import { chromium } from '@playwright/test';
import { findOrInstall, onWindows, run } from './browsers';

export function chromiumPath(): string {
  const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  const path = findOrInstall({
    variable: 'FRAMELAB_CHROMIUM',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    usualPlaces: [
      '/opt/google/chrome/chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...onWindows('Google/Chrome/Application/chrome.exe'),
      chromium.executablePath(),
    ],
    debianPackage: 'chromium',
    download: () =>
      run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', ...libraries, 'chromium'),
  });
  if (!path) throw new Error('Chromium could not be installed. Set FRAMELAB_CHROMIUM to a Chrome.');
  return path;
}
