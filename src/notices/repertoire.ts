import { count, figure, listOf } from '../wording.ts';
import { failure, note } from './words.ts';

type Colored = { color: string };
const side = ({ color }: Colored): string => (color === 'white' ? 'White' : 'Black');

type Moves = { moves: readonly string[] };
const MOST_NAMED = 5;
const named = ({ moves }: Moves): string =>
  listOf([
    ...moves.slice(0, MOST_NAMED),
    ...(moves.length > MOST_NAMED ? [`${figure(moves.length - MOST_NAMED)} more`] : []),
  ]);

export const REPERTOIRE_NOTICES = {
  /** `cause` is the reader's, in words. */
  repertoireFileFaulty: ({ name, line, cause }: { name: string; line: number; cause: string }) =>
    failure(
      'input',
      `${name}${line > 0 ? `, line ${figure(line)}` : ''}: ${cause}`,
      'The repertoire is unchanged. Mend the file, and import it again.',
    ),
  moveUnplayable: ({ move }: { move: string }) => note(`"${move}" cannot be played there.`),
  noLinesInFile: (colored: Colored) =>
    failure(
      'input',
      `There is no line for ${side(colored)} that begins at move one, or in a position of the repertoire.`,
      'The repertoire is unchanged. Check the colour, and that the chapters begin with the first move.',
    ),
  chapterElsewhere: ({ line }: { line: number }) =>
    note(
      `The chapter at line ${figure(line)} was left out, since it begins in a position that the repertoire does not reach.`,
      'Add the moves that lead there, and import it again.',
    ),
  chapterWithoutMoves: ({ line }: { line: number }) =>
    note(`The chapter at line ${figure(line)} was left out, since it has no moves.`),
  chapterOfOtherColor: ({ line, ...colored }: Colored & { line: number }) =>
    note(`The chapter at line ${figure(line)} was left out, since it is a repertoire for ${side(colored)}.`),
  badMovesLeftOut: (moves: Moves) => note(`Variations that are marked ? or ?? were left out: ${named(moves)}.`),
  secondChoices: (moves: Moves) =>
    note(`Where there was a move already, it stays the main one. Added as a second choice: ${named(moves)}.`),
  signsLeftOut: () => note('Comments are kept as notes. Arrows, scores, clocks and signs such as ! are not kept.'),
  repertoireFull: ({ most }: { most: number }) =>
    failure(
      'input',
      `A repertoire holds up to ${count(most, 'position')} for each colour.`,
      'It is unchanged. Import your chosen lines, and not a collection of whole games.',
    ),
  repertoireEmpty: () =>
    failure('notFound', 'The repertoire has no moves yet.', 'Propose one from the games, or import a PGN file.'),
  nothingToProposeFrom: (colored: Colored) =>
    note(`The games as ${side(colored)} have no usual and sound move that the repertoire lacks.`),
};
