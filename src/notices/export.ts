import { count, figure } from '../wording.ts';
import { failure, note } from './words.ts';

export const EXPORT_NOTICES = {
  gamesGone: ({ games }: { games: number }) =>
    note(`No longer in the library, and so left out: ${count(games, 'game')}.`),
  exportLacksMoves: ({ waiting, games }: { waiting: number; games: number }) =>
    note(
      `Not analysed yet, and so left out of the moves: ${count(waiting, 'game')} of ${figure(games)}.`,
      'Export again after their analysis, or as PGN.',
    ),
  errorsUnchecked: ({ errors }: { errors: number }) =>
    note(
      `Not checked by a deeper search, and so explained only as far as the board proves: ${count(errors, 'error')}.`,
    ),
  checkingTakesLong: ({ games }: { games: number }) =>
    note(`Every error of ${count(games, 'game')} will be searched deeply, which takes longer than grading them.`),
  everyGameGone: () =>
    failure('notFound', 'What you chose to export is no longer in the library.', 'See the list of games.'),
  moreLeftOut: ({ games }: { games: number }) => note(`Also damaged, and left out: ${count(games, 'other game')}.`),
  outputHoldsGames: ({ path }: { path: string }) =>
    failure(
      'input',
      `${path} holds games that Pawnprint did not write, and is never written over.`,
      'Choose another path, or delete that file first.',
    ),
};
