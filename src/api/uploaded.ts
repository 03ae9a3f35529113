import { Problem } from '../problem.ts';
import { type Bytes, chunksOf } from '../sources/streams.ts';
import { MOST_MEGABYTES } from './inputs.ts';

const megabytes = MOST_MEGABYTES.upload;

/** A request's body. Too much of it is a fault of the file like any other. */
export async function* uploaded({ body }: Request, whenTooLarge: 'tooLarge' | 'backupTooLarge'): Bytes {
  let size = 0;
  try {
    for await (const chunk of body ? chunksOf(body) : []) {
      size += chunk.length;
      if (size > megabytes * 1e6) break;
      yield chunk;
    }
  } catch {
    throw new Problem({ code: 'uploadBroke' });
  }
  if (size > megabytes * 1e6) throw new Problem({ code: whenTooLarge, megabytes });
}
