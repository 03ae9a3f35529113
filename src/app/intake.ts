import { sayWith } from '../notices/notice.ts';
import { describeFailure, Problem } from '../problem.ts';
import type { FileEntry } from '../sources/read.ts';

/** Line 0 stands for a whole file. */
export interface Skipped {
  file: string;
  line: number;
  reason: string;
  code: string;
}

/** Keeps account of everything in the input that did not become a game. */
export class Intake {
  readonly skipped: Skipped[] = [];
  /** Repairs, and text that was passed over. */
  readonly notes: Skipped[] = [];
  games = 0;
  #fault: Problem | undefined;

  record(entry: FileEntry): void {
    const { file } = entry;
    if (entry.kind === 'game') this.games++;
    else if (entry.kind === 'fault') {
      this.#fault ??= entry.problem;
      this.skipped.push({ file, line: 0, reason: describeFailure(entry.problem), code: entry.problem.notice.code });
    } else
      (entry.kind === 'note' ? this.notes : this.skipped).push({
        file,
        line: entry.line,
        reason: `${entry.label ? `${entry.label}: ` : ''}${sayWith({})(entry.notice)}`,
        code: entry.notice.code,
      });
  }

  /** For input that gave not even a skipped game. */
  throwIfUnreadable(): void {
    if (this.games > 0 || this.skipped.length > 1) return;
    if (this.#fault) throw this.#fault;
    if (this.skipped.length + this.notes.length === 0) {
      throw new Problem('input', 'There are no game files there.', 'Give a PGN file, or a folder that holds some.');
    }
  }
}
