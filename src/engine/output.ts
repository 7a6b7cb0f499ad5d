// Writes files so that a failure leaves what was there.
import { existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { InputError } from '../core/errors';

/** Throws if `out` is one of the `inputs`, under whatever name. */
export function refuseOverwrite(out: string, inputs: string[]): void {
  const identity = (path: string) => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  };
  const target = identity(out);
  if (target && inputs.some((input) => identity(input) === target)) {
    throw new InputError(
      'would-overwrite',
      'this is also an input, which is never overwritten. Choose another name.',
    );
  }
}

/** `produce` writes to a file beside `path`, which takes its place only once `produce` has succeeded. */
export async function writeAtomically<Result>(
  path: string,
  produce: (write: (piece: Uint8Array) => Promise<void>) => Result | Promise<Result>,
): Promise<Result> {
  const earlier = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced, and holds nothing to lose.
  const isReplaceable = !earlier || earlier.isFile();
  const target = earlier && isReplaceable ? realpathSync(path) : path;
  const draft = isReplaceable ? `${target}.${process.pid}.tmp` : target;
  try {
    const file = await open(draft, 'w', earlier?.mode);
    let result: Result;
    try {
      result = await produce(async (piece) => {
        for (let at = 0; at < piece.length;) at += (await file.write(piece, at)).bytesWritten;
      });
    } finally {
      await file.close();
    }
    if (isReplaceable) renameSync(draft, target);
    return result;
  } finally {
    if (isReplaceable && existsSync(draft)) rmSync(draft);
  }
}
