import { byCount, count, figure } from '../wording.ts';
import { failure, note } from './words.ts';

type At = { path: string };

export const LIBRARY_NOTICES = {
  libraryBusy: ({ path }: At) =>
    failure('library', `Another program is keeping the library ${path} locked.`, 'Close it and try again.'),
  diskFull: ({ path }: At) =>
    failure(
      'library',
      `The disk that holds ${path} is full. What was saved before is safe.`,
      'Free some space and try again.',
    ),
  diskFailed: ({ path, detail }: At & { detail: string }) =>
    failure(
      'library',
      `The disk failed to read or write ${path} (${detail}). What was saved before is safe.`,
      'Check that it has free space, and try again.',
    ),
  noTemporaryFolder: ({ path, detail }: At & { detail: string }) =>
    failure(
      'library',
      `No temporary copy can be made on the disk in ${path} (${detail}).`,
      'Check that this folder is there and has free space.',
    ),
  libraryUnwritable: ({ path }: At) =>
    failure('library', `The library ${path} cannot be written to.`, 'Make its folder writable, and the file too.'),
  fileInTheWay: ({ path }: At) =>
    failure('library', `The folder for ${path} cannot be made: a file is in the way.`, 'Move it.'),
  libraryDamaged: ({ path }: At) =>
    failure(
      'library',
      `The library ${path} is damaged, or is not a Pawnprint library. It was left as it is.`,
      'Restore it from a backup.',
    ),
  libraryTooNew: ({ path, format, newest }: At & { format: number; newest: number }) =>
    failure(
      'library',
      `The library ${path} was made by a newer Pawnprint (format ${format}; this one reads up to ${newest}). It was left as it is.`,
      'Update Pawnprint.',
    ),
  libraryIsWhole: (found: At & { format: number; games: number; analysed: number; failed: number }) =>
    note(
      `${found.path} is whole and writable: format ${found.format}, ${count(found.games, 'game')}, ${figure(found.analysed)} analysed${found.failed > 0 ? `, ${figure(found.failed)} failed` : ''}.`,
    ),
  analysisDamaged: () => note('Its stored analysis was damaged, so the game waits for analysis again.'),
  analysesSetAside: ({ games }: { games: number }) =>
    note(`The stored analysis of ${count(games, 'game')} was damaged, and waits to be done again.`),
  analysisUnreadable: ({ id }: { id: string }) =>
    note(`The stored analysis of game ${id} is damaged, and is left out.`, 'Open the game to have it analysed again.'),
  noSuchGame: ({ id }: { id: string }) =>
    failure('notFound', `The library has no game ${id}.`, 'It may have been deleted. See the list of games.'),
  noSuchPair: () => failure('notFound', 'These two games are not in question.', 'See which pairs are.'),
  mayBeCopy: ({ white, black }: { white: string; black: string }) =>
    note(
      `This may be the stored game ${white} – ${black} again. Both were kept.`,
      'Compare the two, and say if they are one.',
    ),
  rereading: ({ games }: { games: number }) =>
    note(`Reading ${count(games, 'stored game')} again, for clocks, dates and copies. This is done once.`),
  copiesMerged: ({ games }: { games: number }) =>
    note(
      `${count(games, 'stored copy')} ${byCount(games, 'was merged into its original', 'were merged into their originals')}, with every analysis, card and note.`,
    ),
  storedInDoubt: () =>
    note('The moves shown are not certainly those of its text.', 'Export it, correct it and add it again.'),
  storedGamesInDoubt: ({ games, ids }: { games: number; ids: string[] }) =>
    note(
      `The text of ${count(games, 'stored game')} does not give the moves that were stored, which were kept: ${ids.join(', ')}${games > ids.length ? ' and others' : ''}.`,
      'The review of each says why.',
    ),
  noSuchSitting: () => failure('notFound', 'This session of practice is no longer kept.', 'Start a new one.'),
  noSuchCard: () => failure('notFound', 'There is no such card.', 'Ask for the next one.'),
  noSuchLesson: () =>
    failure('notFound', 'There is no such lesson.', 'It may have been deleted. See the list of lessons.'),
  noGameFiles: () =>
    failure('input', 'There are no game files there.', 'Give a PGN file, or a folder that holds some.'),
  noGameRead: () => failure('input', 'No game could be read.', 'Mend what is listed above.'),
  sampleIsClosed: () =>
    failure('input', 'Games and accounts cannot be added to the sample.', 'Leave the sample first.'),
  noGamesToExport: () => failure('notFound', 'There are no games to export.', 'Loosen the filters, or import some.'),
  noAnalysedGames: () =>
    failure('notFound', 'None of these games has been analysed.', 'Analyse them first, or choose other games.'),
  noPositionsToExport: () =>
    failure('notFound', 'There are no positions to practise.', 'Loosen the filters, or analyse more games.'),
  exportLacksLabels: ({ waiting, games }: { waiting: number; games: number }) =>
    note(`Not analysed yet, and so without labels: ${count(waiting, 'game')} of ${games.toLocaleString('en')}.`),
};
