import { failure, note } from './words.ts';

type By = { engine: string };
type Detail = { detail: string };

const USE_ANOTHER = 'Use another engine.';

export const ENGINE_NOTICES = {
  embeddedEngineMissing: () => failure('engine', 'The embedded engine is missing.', 'Install Pawnprint again.'),
  embeddedEngineDidNotStart: ({ detail }: Detail) =>
    failure('engine', `The embedded engine did not start: ${detail}.`, 'Try again, or install Pawnprint again.'),
  engineDidNotStart: ({ program, detail }: Detail & { program: string }) =>
    failure(
      'engine',
      `The engine ${program} did not start: ${detail}.`,
      'Use another UCI program, or the embedded Stockfish.',
    ),
  engineIgnoresNodes: ({ engine, asked, searched }: By & { asked: number; searched: number }) =>
    failure(
      'engine',
      `${engine} ignores limits in nodes, which analysis needs: asked for ${asked}, it went past ${searched}.`,
      USE_ANOTHER,
    ),
  engineReadsNoTablebases: ({ engine }: By) =>
    failure('engine', `${engine} cannot read tablebases.`, 'Use an engine that can, or go without them.'),
  noTablebases: ({ path }: { path: string }) =>
    failure('engine', `There are no tablebases in ${path}.`, 'Name a folder with .rtbw files.'),
  engineFailed: ({ detail }: Detail) =>
    failure('engine', `The engine failed twice: ${detail}.`, 'Try again, or use another engine.'),
  reasonsLacking: ({ detail }: Detail) =>
    note(
      `Some errors are explained less fully than they could be, and will be tried again next time. The cause: ${detail}`,
    ),
  engineFindsMate: ({ engine }: By) => note(`${engine} starts and finds a mate in one.`),
  engineMissesMate: ({ engine }: By) => failure('engine', `${engine} misses a mate in one.`, USE_ANOTHER),
  unusablePosition: ({ detail }: Detail) =>
    failure('input', `The position cannot be used: ${detail}.`, 'Set up another.'),
  illegalLine: () => failure('input', 'A move of the line is not legal.', 'Go back and play another.'),
  illegalTry: () => failure('input', 'That move is not legal here.', 'Try another.'),
};
