// Names a source's encoding. UTF-8 is scanned in place; anything else is converted to it first.
import { isUtf8 } from 'node:buffer';
import { InputError } from '../../core/errors';
import { quoted } from '../../core/wording';
import { type ByteSource, readBytes } from './bytes';

export const UTF8 = 'utf-8';
const CHUNK_BYTES = 1 << 18;
const EVIDENCE_BYTES = 1 << 14;

export async function nameEncoding(
  source: ByteSource,
  given: string | undefined,
  onChunk: () => void,
): Promise<string> {
  if (given !== undefined) return /^utf-?8(bom)?$/i.test(given) ? UTF8 : given;
  const chunk = Buffer.allocUnsafe(Math.min(source.size, CHUNK_BYTES));
  for (let offset = 0; offset < source.size; onChunk()) {
    let end = readBytes(source, offset, chunk);
    if (end === 0) break;
    // A character that the chunk may have cut goes to the next one.
    if (offset + end < source.size) for (let cut = 0; cut < 4 && (chunk[--end] & 0xc0) === 0x80;) cut++;
    if (!isUtf8(chunk.subarray(0, end))) {
      const { detect } = await import('chardet');
      const name = detect(evidence(chunk.subarray(0, end))) ?? UTF8;
      return name === 'UTF-8' ? UTF8 : name;
    }
    offset += end;
  }
  return UTF8;
}

/** Calls `write` with the source's text as UTF-8, a piece at a time. */
export async function convertToUtf8(
  source: ByteSource,
  encoding: string,
  write: (bytes: Buffer) => void,
): Promise<void> {
  const decoder = (await loadCodec(encoding)).getDecoder(encoding as 'utf8', { stripBOM: false });
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let offset = 0; offset < source.size; offset += CHUNK_BYTES) {
    write(Buffer.from(decoder.write(chunk.subarray(0, readBytes(source, offset, chunk)))));
  }
  write(Buffer.from(decoder.end() ?? ''));
}

/** Loaded on demand: its tables take longer to load than a small file takes to train. */
export async function loadCodec(encoding: string): Promise<typeof import('iconv-lite').default> {
  const { default: iconv } = await import('iconv-lite');
  const isKnown: boolean = iconv.encodingExists(encoding);
  if (!isKnown)
    throw new InputError(
      'bad-encoding',
      `the encoding ${quoted(encoding)} is not known. Set one such as utf-8 or windows-1252.`,
    );
  return iconv;
}

/** Thousands of numbers and delimiters would drown the few words that tell one encoding from another. */
function evidence(chunk: Buffer): Buffer {
  if (chunk.includes(0)) return chunk.subarray(0, EVIDENCE_BYTES);
  const words = chunk
    .toString('latin1')
    .split(/[,;\t\r\n"]+/)
    .filter((cell) => /[a-z\x80-\xff]/i.test(cell));
  const [accented, plain] = [
    words.filter((word) => /[\x80-\xff]/.test(word)),
    new Set(words.filter((word) => !/[\x80-\xff\d]/.test(word))),
  ];
  return Buffer.from([...accented, ...[...plain].slice(0, 100)].join(' ').slice(0, EVIDENCE_BYTES), 'latin1');
}
