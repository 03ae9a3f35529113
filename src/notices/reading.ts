import { failure, note } from './words.ts';

type File = { name: string };
type Move = { move: string };
type Limit = { limit: number };
type Text = { text: string };

const GIVE_PGN = 'Give a PGN file, such as Lichess, Chess.com and chess programs export.';

const FILES = {
  noSuchFile: ({ name }: File) =>
    failure('notFound', `There is no file or folder ${name}.`, 'Check the path and its spelling.'),
  noFileMatches: ({ pattern }: { pattern: string }) =>
    failure('notFound', `No file or folder matches ${pattern}.`, 'Check the pattern and its folder.'),
  fileForbidden: ({ name }: File) =>
    failure('input', `You may not read ${name}.`, 'Change its permissions, or use a copy.'),
  fileUnreadable: ({ name, detail }: File & { detail: string }) =>
    failure('input', `${name} cannot be read: ${detail}.`, 'Check the file and try again.'),
  fileEmpty: ({ name }: File) => failure('input', `${name} is empty.`, GIVE_PGN),
  notPgn: ({ name }: File) => failure('input', `${name} is not PGN: it holds no chess game.`, GIVE_PGN),
  notGameFile: () => note('Passed over: its name is not that of a game file.'),
};

const ARCHIVES = {
  tarArchive: ({ name }: File) => failure('input', `${name} is a tar archive.`, 'Unpack it and give the folder.'),
  archiveDamaged: ({ name }: File) =>
    failure('input', `${name} is damaged or cut short.`, 'Download it again, or unpack it yourself.'),
  archiveLocked: ({ name }: File) => failure('input', `${name} is locked with a password.`, 'Unpack it yourself.'),
  archiveMethodUnknown: ({ name }: File) =>
    failure('input', `${name} is packed by a method that Pawnprint does not know.`, 'Unpack it yourself.'),
  archiveTooDeep: ({ name, limit }: File & Limit) =>
    failure('input', `${name} is packed more than ${limit} times over.`, 'Unpack it yourself.'),
  archiveUnpacksTooFar: ({ name, ratio, bytes }: File & { ratio: number; bytes: number }) =>
    failure(
      'input',
      `${name} unpacks past the limit of ${ratio} times its size, or ${bytes / 1e9} GB.`,
      'If it holds real games, unpack it yourself and give the PGN file.',
    ),
  archiveTooLargeToHold: ({ name, bytes }: File & { bytes: number }) =>
    failure(
      'input',
      `${name} is over the limit of ${bytes / 1e9} GB for what comes from a pipe, or is a zip inside an archive.`,
      'Save it as a file, and give that.',
    ),
};

const RECORDS = {
  noRecords: () => note('Its list of games is empty.'),
  jsonDamaged: ({ name, line }: File & { line: number }) =>
    failure(
      'input',
      `${name} is cut short or not valid JSON on line ${line}, and was read only up to there.`,
      'Fetch the file again.',
    ),
  recordInvalid: () => note('The line is cut short, or is not one record of valid JSON.', 'Fetch the file again.'),
  recordNotGame: ({ text }: Text) =>
    note(`The record "${text}" is not a game as Lichess or Chess.com send them.`, 'Check the file.'),
  recordNotOneGame: () => note('The record does not hold one game.', 'Fetch it again.'),
  recordTooLong: ({ line, limit }: Limit & { line: number }) =>
    failure(
      'input',
      `The record on line ${line} is longer than the limit of ${limit} characters.`,
      'Check that this is a Lichess or Chess.com export.',
    ),
};

const SKIPPED_GAMES = {
  malformedMove: ({ move }: Move) =>
    note(`The move "${move}" is not a move.`, 'Correct it, or put it in { } if it is a comment.'),
  illegalMove: ({ move }: Move) =>
    note(`The move "${move}" is illegal in that position.`, 'Correct it or an earlier move.'),
  ambiguousMove: ({ move }: Move) =>
    note(`The move "${move}" is ambiguous: more than one piece can make it.`, 'Add the file or rank it starts from.'),
  nullMove: ({ move }: Move) =>
    note(`The move "${move}" is a null move in the main line.`, 'Remove it and the moves after it.'),
  noMoves: () => note('The game has no moves, so there is nothing to review.'),
  gameInProgress: () =>
    note(
      'The game is still being played, and both Lichess and Chess.com ban players who get help from an engine.',
      'Add it again when it is over.',
    ),
  noStartPosition: ({ number }: { number: number }) =>
    note(`The moves begin at number ${number} with no position to start from.`, 'Add the earlier moves or a FEN tag.'),
  unusableFenTag: ({ fen, fault }: { fen: string; fault: string }) =>
    note(`The FEN "${fen}" cannot be used: ${fault}.`, 'Correct the tag.'),
  otherVariant: ({ variant }: { variant: string }) =>
    note(`The variant "${variant}" cannot be analysed.`, 'Only standard chess and Chess960 can.'),
  malformedTag: ({ text }: Text) => note(`The tag "${text}" is not of the form [Name "value"].`, 'Mend it.'),
  unclosedComment: ({ text }: Text) => note(`The comment "${text}" is never closed.`, 'Add its "}".'),
  unclosedVariation: () => note('A variation is never closed.', 'Add its ")".'),
  unopenedVariation: () => note('A ")" closes no variation.', 'Remove it, or add its "(".'),
  commentTooLong: ({ limit }: Limit) =>
    note(`A comment is longer than the limit of ${limit} characters.`, 'Shorten it.'),
  variationsTooDeep: ({ limit }: Limit) =>
    note(`Variations are nested deeper than the limit of ${limit}.`, 'Remove some.'),
  tooManyPlies: ({ limit }: Limit) => note(`The game is longer than the limit of ${limit} plies.`, 'Split it.'),
  gameTooLong: ({ limit }: Limit) =>
    note(`The game is longer than the limit of ${limit} characters.`, 'Check that the file is PGN.'),
};

const END_FAULTS = {
  malformed: 'is not a move',
  illegal: 'is illegal',
  ambiguous: 'is ambiguous',
  null: 'is a null move',
};
const TIME_DOUBTS = {
  notUnderstood: 'was not understood, so the clock is left unknown.',
  unitUnknown: 'may be in minutes or in seconds, so the clock is left unknown.',
  takenAsMinutes: 'was read as minutes, since nobody plays it in seconds.',
  readingsDisagree: "does not fit a player's clock times, so their clock is left unknown.",
};
const WRITE_SECONDS = 'To be exact, give the TimeControl tag in seconds, as in "5400+30".';

const REPAIRS = {
  textOutsideGames: ({ text }: Text) => note(`The text from "${text}" is not part of a game and was passed over.`),
  resultsDisagree: ({ tagged, written }: { tagged: string; written: string }) =>
    note(`The Result tag says ${tagged} but the moves end with ${written}. The tag was used.`),
  resultAgainstBoard: ({ board, result, written }: { board: string; result: string; written: string }) =>
    note(
      `The result is given as ${written}, but the last position is ${board}, so ${result} was used.`,
      'If the written result is right, check the moves.',
    ),
  moveNumberOutOfStep: ({ move }: Move) =>
    note(
      `The move number before "${move}" is out of step.`,
      'The moves were read in order; check that none is missing.',
    ),
  ambiguousDate: ({ date }: { date: string }) =>
    note(
      `The date "${date}" can be read in more than one way, so only what is certain of it was used.`,
      'Write it as YYYY.MM.DD.',
    ),
  impossibleDate: ({ date }: { date: string }) =>
    note(`There is no such day as "${date}", so only what is possible of it was used.`, 'Correct the Date tag.'),
  endDropped: ({ move, fault }: Move & { fault: keyof typeof END_FAULTS }) =>
    note(`The game ends with "${move}", which ${END_FAULTS[fault]}. The moves before it were kept.`),
  resultJoined: ({ move }: Move) => note(`The result is joined to the move "${move}". Both were read.`),
  nothingCaptured: ({ move }: Move) =>
    note(
      `The move "${move}" captures nothing, and was read as a move to that square.`,
      'Check it and the moves before it.',
    ),
  castlingRightsDropped: () => note('The FEN allows castling with a king or rook that has moved. That was left out.'),
  timeInDoubt: ({ doubt, control }: { doubt: keyof typeof TIME_DOUBTS; control: string }) =>
    note(`The time control "${control}" ${TIME_DOUBTS[doubt]}`, WRITE_SECONDS),
  timesUnusable: () =>
    note("The moves' times fit no time control that the game states, and were not used.", WRITE_SECONDS),
  foreignPieceLetters: ({ language }: { language: string }) =>
    note(`The moves were read with ${language} piece letters.`),
  movesRespelt: () => note('Moves not in standard notation were read by the position.'),
};

export const READING_NOTICES = { ...FILES, ...ARCHIVES, ...RECORDS, ...SKIPPED_GAMES, ...REPAIRS };
