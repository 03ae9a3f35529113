import { CommanderError } from 'commander';
import { Problem } from '../../problem.ts';
import { makeProgram } from './program.ts';
import { OutputClosed, showProblem } from './terminal.ts';

const WRONG_USAGE = 2;

// Whoever writes a result hears of a failure. Progress that nobody reads must not stop the work.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof OutputClosed) process.exit();
  else if (error instanceof Problem) {
    showProblem(error);
    // A lost connection may still be retrying.
    process.stderr.write('', () => process.exit(1));
  } else throw error;
}
