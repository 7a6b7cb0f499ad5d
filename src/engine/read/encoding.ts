// Names a source's encoding. UTF-8 is scanned in place; anything else is converted to it first.
import { isUtf8 } from 'node:buffer';
import type Iconv from 'iconv-lite';
import { InputError } from '../../core/errors';
import { quoted } from '../../core/wording';
import { type ByteSource, readBytes } from './bytes';

export const UTF8 = 'utf-8';
/** Also what the detector is shown, which takes about a millisecond a kilobyte. */
const CHUNK_BYTES = 1 << 16;

export async function nameEncoding(
  source: ByteSource,
  given: string | undefined,
  onChunk: () => void,
): Promise<string> {
  const name = given ?? (await detectEncoding(source, onChunk));
  return /^utf-?8(bom)?$/i.test(name) ? UTF8 : name;
}

/** Calls `write` with the source's text as UTF-8, a piece at a time. */
export async function convertToUtf8(
  source: ByteSource,
  encoding: string,
  write: (bytes: Buffer) => void,
): Promise<void> {
  const decoder = (await loadCodec(encoding)).getDecoder(encoding, { stripBOM: false });
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let offset = 0; offset < source.size; offset += CHUNK_BYTES) {
    const text = decoder.write(chunk.subarray(0, readBytes(source, offset, chunk)));
    // Different words would all become this one character, and their rows one class.
    if (text.includes('\ufffd') && !/^utf/i.test(encoding))
      throw unreadable(`some of the text is not valid as ${encoding}.`);
    write(Buffer.from(text));
  }
  write(Buffer.from(decoder.end() ?? ''));
}

/** Loaded on demand: its tables take longer to load than a small file takes to train. */
export async function loadCodec(encoding: string): Promise<typeof Iconv> {
  const { default: iconv } = await import('iconv-lite');
  const isKnown: boolean = iconv.encodingExists(encoding);
  if (!isKnown) {
    const cause = `the encoding ${quoted(encoding)} is not known. Set one such as utf-8 or windows-1252.`;
    throw new InputError('bad-encoding', cause);
  }
  return iconv;
}

/** Asks the detector about the first chunk that is not UTF-8 text. UTF-16 can be valid UTF-8, but for its zeros. */
async function detectEncoding(source: ByteSource, onChunk: () => void): Promise<string> {
  const buffer = Buffer.allocUnsafe(Math.min(source.size, 4 * CHUNK_BYTES));
  for (let offset = 0; offset < source.size; onChunk()) {
    let end = readBytes(source, offset, buffer);
    if (end === 0) break;
    // A character that the chunk may have cut goes to the next one.
    if (offset + end < source.size) for (let cut = 0; cut < 4 && (buffer[--end] & 0xc0) === 0x80;) cut++;
    const chunk = buffer.subarray(0, end);
    if (!isUtf8(chunk) || (offset === 0 && chunk.subarray(0, 64).includes(0))) {
      const first = chunk.findIndex((byte) => byte === 0 || byte > 127);
      const start = first - (first % (CHUNK_BYTES / 2));
      const { analyse } = await import('chardet');
      const best = analyse(chunk.subarray(start, start + CHUNK_BYTES)).at(0);
      if (!best?.confidence)
        throw unreadable('the text is not UTF-8, and too little of it shows what it is.');
      return best.name;
    }
    offset += end;
  }
  return UTF8;
}

function unreadable(cause: string): InputError {
  return new InputError('bad-encoding', `${cause} Set the file's encoding, or save it as UTF-8.`);
}
