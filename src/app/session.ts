import type { Notice, Say } from '../notices/notice.ts';
import type { Library } from '../store/library.ts';
import type { Dated } from './cache.ts';
import type { Host } from './host.ts';
import type { Memo } from './memo.ts';

/** What a face brings: its words for notices, and a place for those that belong to no result. */
export interface Voice {
  say: Say;
  tell(notice: Notice): void;
}

export type Read<From, Question, Value> = (session: From, question: Question) => Promise<Value>;

/** An open library on a host. Faces pass it to use cases and never look inside. */
export interface Session extends Voice {
  host: Host;
  library: Library;
  summaries: Memo;
  /**
   * For a slow read. A session that stays open gives the last answer while it works out a fresh one, and keeps `size` of
   * them. A read is known by its identity, so it has to be a function at the top of a module.
   */
  cached<Question, Value>(read: Read<this, Question, Value>, question: Question, size?: number): Promise<Dated<Value>>;
}

/** One that reads everything afresh. */
export function plainSession({ host, library, summaries, say, tell }: Omit<Session, 'cached'>): Session {
  const session: Session = {
    host,
    library,
    summaries,
    say,
    tell,
    cached: async (read, question) => ({ revision: library.revision, value: await read(session, question) }),
  };
  return session;
}
