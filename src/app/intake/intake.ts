import type { Code, Notice, Say } from '../../notices/notice.ts';
import type { Reading } from '../../notices/text.ts';
import { Problem } from '../../problem.ts';
import type { Input } from '../../sources/input.ts';
import { type FileEntry, type ReadOptions, readInputs } from '../../sources/read.ts';

/** Something to say about a place in the input. Line 0 stands for a whole file. */
export interface Remark {
  file: string;
  line: number;
  reason: string;
  code: Code;
  /** Where in the line a game's fault is: from 1, and how many characters. */
  mark?: { column: number; length: number };
  /** What to choose from, where a file's encoding is asked for. */
  readings?: Reading[];
}

export interface Remarks {
  skipped: Remark[];
  /** Repairs, and text that was passed over. */
  notes: Remark[];
}

export type { ReadOptions };

export type GameEntry = FileEntry & { kind: 'game' };

/** Keeps account of everything in the input that did not become a game. */
export class Intake {
  readonly remarks: Remarks = { skipped: [], notes: [] };
  games = 0;
  readonly #say: Say;
  #fault: Problem | undefined;

  constructor(say: Say) {
    this.#say = say;
  }

  /** The games of the inputs. Throws at the end if they gave not even a skipped game. */
  async *read(inputs: Iterable<Input>, { encoding }: ReadOptions): AsyncGenerator<GameEntry> {
    for await (const entry of readInputs(inputs, { encoding })) {
      this.record(entry);
      if (entry.kind === 'game') yield entry;
    }
    const { skipped, notes } = this.remarks;
    if (this.games > 0 || skipped.length > 1) return;
    if (this.#fault) throw this.#fault;
    if (skipped.length + notes.length === 0) throw new Problem({ code: 'noGameFiles' });
  }

  record(entry: FileEntry): void {
    const remark = (line: number, notice: Notice, label?: string): Remark => ({
      file: entry.file,
      line,
      reason: `${label ? `${label}: ` : ''}${this.#say(notice)}`,
      code: notice.code,
      ...('readings' in notice && { readings: notice.readings }),
    });
    if (entry.kind === 'game') this.games++;
    else if (entry.kind === 'fault') {
      this.#fault ??= entry.problem;
      this.remarks.skipped.push(remark(0, entry.problem.notice));
    } else {
      const { kind, line, notice, label, mark } = entry;
      this.remarks[kind === 'note' ? 'notes' : 'skipped'].push({
        ...remark(line, notice, label),
        ...(mark && { mark }),
      });
    }
  }
}

/** So that thousands of one kind neither flood the reader nor hide the others. */
export function firstOfEachKind(remarks: readonly Remark[], most: number): Remark[] {
  const seen = new Map<Code, number>();
  return remarks.filter(({ code }) => {
    const earlier = seen.get(code) ?? 0;
    seen.set(code, earlier + 1);
    return earlier < most;
  });
}
