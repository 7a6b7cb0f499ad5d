// Turns whatever was thrown into words for the user.
import { InputError } from '../core/errors';
import type { Problem } from '../core/report';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: 'permission is denied.',
  EPERM: 'permission is denied.',
  EROFS: 'the folder is read-only.',
  ENOSPC: 'the disk is full.',
  EBUSY: 'another program has locked the file. Close it there and try again.',
};

export function problemOf(error: unknown, fileName: string): Problem {
  if (error instanceof InputError) return error.toProblem(fileName);
  const { code = '', message = String(error) } = error as NodeJS.ErrnoException;
  if (Object.hasOwn(SYSTEM_ERRORS, code))
    return new InputError('file-error', SYSTEM_ERRORS[code]).toProblem(fileName);
  // The kernel's allocator traps as "unreachable" when its memory cannot grow.
  if (/unreachable|allocation failed|out of memory|could not allocate/i.test(message)) {
    return new InputError(
      'out-of-memory',
      'there is not enough memory for this table. Train on fewer rows or columns.',
    ).toProblem(fileName);
  }
  return new InputError('internal', `something unexpected went wrong: ${message}`).toProblem(fileName);
}
