// Refuses files that are not text, and says what they are.
import { InputError } from '../../core/errors';

const SAVE_AS_CSV = 'Save the table as CSV first.';
const UNPACK = 'Unpack it first.';

/** How each kind of file begins, read as Latin-1. */
const SIGNATURES: [start: string, what: string, advice: string][] = [
  ['PK\x03\x04', 'a workbook (Excel, OpenDocument) or a zip archive', SAVE_AS_CSV],
  ['\xd0\xcf\x11\xe0', 'an Excel 97–2003 workbook', SAVE_AS_CSV],
  ['\x1f\x8b', 'a gzip archive', UNPACK],
  ['\x28\xb5\x2f\xfd', 'a Zstandard archive', UNPACK],
  ['\xfd7zXZ', 'an xz archive', UNPACK],
  ['PAR1\x15', 'a Parquet file', SAVE_AS_CSV],
  ['ARROW1\0', 'an Arrow file', SAVE_AS_CSV],
  ['SQLite format 3', 'an SQLite database', SAVE_AS_CSV],
  ['%PDF-', 'a PDF document', SAVE_AS_CSV],
  ['\x89PNG', 'a PNG image', SAVE_AS_CSV],
  ['\xff\xd8\xff', 'a JPEG image', SAVE_AS_CSV],
  ['version https://git-lfs', 'a Git LFS pointer', 'Fetch the file itself with "git lfs pull".'],
];

export function refuseKnownFormats(head: Buffer): void {
  const start = head.toString('latin1', 0, 32);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw new InputError('not-text', `this is ${known[1]}, not a table of text. ${known[2]}`);
  if (/^\s*<(!doctype html|html|\?xml)/i.test(start))
    throw new InputError('not-text', `this is a web page or XML, not a table of text. ${SAVE_AS_CSV}`);
  if (/^\s*(\[\s*)?\{\s*"[^"]*("\s*:|$)/.test(start))
    throw new InputError('not-text', `this is JSON, not a table of text. ${SAVE_AS_CSV}`);
}

/** `head` is the file's start, as UTF-8. A stray control character is no proof; one byte in fifty is. */
export function refuseBinary(head: Buffer): void {
  const controlCount = head.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  if (controlCount > Math.max(2, head.length / 50)) {
    throw new InputError(
      'not-text',
      'this is a binary file, not text. If it is UTF-16 without a byte order mark, set the encoding to utf-16le.',
    );
  }
}
