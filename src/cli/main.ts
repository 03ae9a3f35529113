#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf, Problem } from '../problem.ts';
import { makeProgram } from './program.ts';
import { showProblem } from './terminal.ts';

const WRONG_USAGE = 2;

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') process.exit();
  showProblem(new Problem('input', `The output cannot be written: ${error.message}.`, 'Check where it is sent.'));
  process.exit(1);
});

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof Problem) {
    showProblem(error);
    // A lost connection may still be retrying.
    process.stderr.write('', () => process.exit(1));
  } else throw error;
}
