import { Intake } from '../../app/intake.ts';
import { analyseEntries } from '../../app/review.ts';
import { startLocalAnalyst } from '../../engine/local-analyst.ts';
import { reviewGame } from '../../explain/review.ts';
import { annotatedPgn } from '../../export/annotated-pgn.ts';
import { inputsAt } from '../../node/files.ts';
import { type FileEntry, readInputs } from '../../sources/read.ts';
import { type AnalysisFlags, engineOf, type GlobalFlags, type ScaleFlag } from '../options.ts';
import { print, showStatus, write } from '../terminal.ts';
import { warnOfSkipped } from '../views/intake.ts';
import { progressLine } from '../views/progress.ts';
import { reviewText } from '../views/review.ts';

type Flags = GlobalFlags & AnalysisFlags & ScaleFlag & { format: 'text' | 'pgn' | 'json'; useEvals?: boolean };

/** Input of up to this many games is read first, so that the time left can be told. */
const COUNTED_GAMES = 5000;

async function readAhead(entries: AsyncGenerator<FileEntry>) {
  const head: FileEntry[] = [];
  let isAll = false;
  while (!isAll && head.length < COUNTED_GAMES) {
    const next = await entries.next();
    if (next.done) isAll = true;
    else head.push(next.value);
  }
  async function* all() {
    yield* head;
    yield* entries;
  }
  return { entries: all(), total: isAll ? head.filter(({ kind }) => kind === 'game').length : undefined };
}

export async function run(flags: Flags, paths: string[]): Promise<void> {
  const format = flags.json ? 'json' : flags.format;
  const intake = new Intake();
  const { entries, total } = await readAhead(readInputs(inputsAt(paths), {}));
  const options = { ...flags, startAnalyst: () => startLocalAnalyst(engineOf(flags), total) };
  const start = performance.now();
  let done = 0;
  for await (const { game, analysis } of analyseEntries(entries, intake, options)) {
    const review = () => reviewGame(game, analysis, flags.scale);
    if (format === 'pgn') await write(annotatedPgn(game, analysis, flags.scale));
    else if (format === 'json') await write(`${done === 0 ? '{"games":[' : ','}${JSON.stringify(review())}`);
    else await print(`${done === 0 ? '' : '\n\n'}${reviewText(review())}`);
    done++;
    const gamesPerMinute = (done * 60_000) / (performance.now() - start);
    if (total === undefined) showStatus(`Analysed ${done} games, ${gamesPerMinute.toFixed(0)} a minute`);
    else if (done < total)
      showStatus(progressLine({ done, total, gamesPerMinute, secondsLeft: ((total - done) * 60) / gamesPerMinute }));
  }
  intake.throwIfUnreadable();
  warnOfSkipped(intake);
  const { skipped, notes } = intake;
  if (format === 'json')
    await print(`${done === 0 ? '{"games":[' : ''}],${JSON.stringify({ skipped, notes }).slice(1)}`);
  if (done === 0) process.exitCode = 1;
}
