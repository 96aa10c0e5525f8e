import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];

/** @returns {string | undefined} */
export function installedBrowser() {
  const { LOREWRIGHT_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (LOREWRIGHT_BROWSER) return LOREWRIGHT_BROWSER;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(
    (folder) => folder !== undefined,
  );
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...windowsFolders.flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
  ].find((path) => existsSync(path));
}

/**
 * Makes sure that the browser tests have a browser. They are never skipped for want of one.
 * @returns {void}
 */
export function ensureBrowser() {
  if (installedBrowser()) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log("No Chromium, Chrome or Edge was found. Installing Debian's chromium package.");
    run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core', {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  } else {
    console.log("No Chromium, Chrome or Edge was found. Installing Playwright's Chromium.");
    run('npx playwright install chromium');
  }
}
