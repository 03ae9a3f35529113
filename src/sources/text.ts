import { normaliseText } from '../pgn/reader.ts';
import { type Bytes, inPieces } from './streams.ts';

const PIECE_BYTES = 65_536;

export async function* decodeAs(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Text with LF line ends and no byte-order marks. */
export async function* textOf(bytes: Bytes, encoding: string): AsyncGenerator<string> {
  let endedOnReturn = false;
  for await (const piece of decodeAs(inPieces(bytes, PIECE_BYTES), encoding)) {
    if (piece === '') continue;
    yield normaliseText(endedOnReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    endedOnReturn = piece.endsWith('\r');
  }
}
