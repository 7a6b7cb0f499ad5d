// The two programs that the editor tests need: found, or else installed into the user's cache.
import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram, run } from './shell.mjs';

const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'softmax-csv');

/** Returns the environment that names both programs, or else advice on what to install. */
export async function provideEditorTools() {
  const CODE_SERVER = process.env.CODE_SERVER || provideCodeServer();
  if (!CODE_SERVER) {
    return {
      advice: 'Install code-server (or micromamba, which can fetch it), or set CODE_SERVER to its path.',
    };
  }
  const CHROMIUM = process.env.CHROMIUM || (await provideChromium());
  if (!CHROMIUM) return { advice: 'Install Chromium or Chrome, or set CHROMIUM to its path.' };
  return { env: { CODE_SERVER, CHROMIUM } };
}

function provideCodeServer() {
  const prefix = path.join(cache, 'code-server');
  const cached = path.join(prefix, 'bin', 'code-server');
  const found = ifExists(cached) ?? findProgram(['code-server']);
  const installer = findProgram(['micromamba', 'mamba', 'conda']);
  if (found || !installer) return found;
  console.log(`Installing code-server into ${prefix}`);
  run(installer, [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    'code-server',
  ]);
  return ifExists(cached);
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
