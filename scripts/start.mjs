// `npm start [-- FILE]`: installs, builds and opens an editor on a table, or else trains on it here.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { findProgram, installIfNeeded, npm, root, run } from './shell.mjs';

const [given] = process.argv.slice(2);
// npm moves to the project's root, and leaves the folder in which the user typed in INIT_CWD.
const file = given
  ? path.resolve(process.env.INIT_CWD ?? '.', given)
  : path.join(root, 'samples', 'seedlings.csv');
if (!existsSync(file)) {
  console.error(`There is no file ${file}.`);
  process.exit(1);
}

installIfNeeded();
npm('run', '--silent', 'build');

const editor = findProgram(['code', 'code-insiders', 'codium']);
const name = path.basename(file);
if (editor) {
  console.log(`Opening ${name}. Right-click it and choose "Train Softmax on this CSV".`);
  process.exitCode = run(editor, [`--extensionDevelopmentPath=${root}`, file]) ? 0 : 1;
} else {
  console.log(`VS Code's "code" command is not on PATH, so ${name} is trained in this terminal instead.\n`);
  process.exitCode = run(process.execPath, ['dist/cli.js', 'train', file]) ? 0 : 1;
}
