// Finding and running programs. It uses Node alone, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const windows = process.platform === 'win32';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = windows ? ['.cmd', '.exe'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Runs a program in the project's root, on this terminal, and returns whether it succeeded. */
export function run(program, args, env = {}) {
  const options = { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } };
  // Windows starts a .cmd file only through its shell, which takes one quoted line.
  const { status, error } = program.endsWith('.cmd')
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true })
    : spawnSync(program, args, options);
  if (error) console.error(error.message);
  return status === 0;
}

/** Ends this script if npm fails. */
export function npm(...args) {
  if (!run(findProgram(['npm']) ?? 'npm', args)) process.exit(1);
}

export function installIfNeeded() {
  const installed = path.join(root, 'node_modules', '.package-lock.json');
  const wanted = path.join(root, 'package-lock.json');
  if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(wanted).mtimeMs) {
    npm('ci', '--include=dev', '--no-audit', '--no-fund');
  }
}
