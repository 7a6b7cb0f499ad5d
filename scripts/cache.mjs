// The user's cache of programs that the tests and benchmarks need.
import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram, run } from './shell.mjs';

export const cache = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'softmax-csv',
);

/** The path of a program in a cached conda-forge environment, which is made if it can be; else undefined. */
export function provideCondaProgram(environment, program, packages) {
  const prefix = path.join(cache, environment);
  const file = path.join(prefix, 'bin', program);
  const installer = findProgram(['micromamba', 'mamba', 'conda']);
  if (!existsSync(file) && installer) {
    console.log(`Installing ${packages.join(', ')} into ${prefix}`);
    run(installer, [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      ...packages,
    ]);
  }
  return existsSync(file) ? file : undefined;
}
