// The two programs that the editor tests need: found, or else installed into the user's cache.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { cache, provideCondaProgram } from './cache.mjs';
import { findProgram, run } from './shell.mjs';

/** Returns the environment that names both programs, or else advice on what to install. */
export async function provideEditorTools() {
  const CODE_SERVER =
    process.env.CODE_SERVER ||
    findProgram(['code-server']) ||
    provideCondaProgram('code-server', 'code-server', ['code-server']);
  if (!CODE_SERVER) {
    return {
      advice: 'Install code-server (or micromamba, which can fetch it), or set CODE_SERVER to its path.',
    };
  }
  const CHROMIUM = process.env.CHROMIUM || (await provideChromium());
  if (!CHROMIUM) return { advice: 'Install Chromium or Chrome, or set CHROMIUM to its path.' };
  return { env: { CODE_SERVER, CHROMIUM } };
}

async function provideChromium() {
  const found =
    findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']) ??
    ifExists('/Applications/Google Chrome.app/Contents/MacOS/Google Chrome');
  if (found) return found;
  process.env.PLAYWRIGHT_BROWSERS_PATH ??= path.join(cache, 'browsers'); // Playwright reads it on loading.
  const cached = (await import('playwright-core')).chromium.executablePath();
  if (!existsSync(cached)) {
    run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  }
  return ifExists(cached);
}

function ifExists(file) {
  return existsSync(file) ? file : undefined;
}
