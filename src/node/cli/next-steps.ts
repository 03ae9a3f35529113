import type { NextSteps } from '../../notices/notice.ts';
import { suggestionList } from '../../notices/players.ts';

const ELSEWHERE = 'or name another folder with --data.';
const ANOTHER_PORT = 'Choose another with --port, or --port 0 for any free one.';
const REBUILD = 'Install Pawnprint again, or run `npm run build`.';
const startWorker = ({ address }: { address: string }) => `Start one with \`pawnprint worker --queue ${address}\``;

/** What to do about it in a terminal. */
export const CLI_NEXT_STEPS: NextSteps = {
  notUtf8: () => 'If that is wrong, give the file again with its code page, as in --encoding windows-1250.',
  encodingUnsure: ({ readings: [likeliest] }) =>
    `Give the file again with the one that is right, as in --encoding ${likeliest?.encoding}.`,
  encodingsJoined: () => 'Save its parts as separate files, or read all of it in one encoding with --encoding.',
  unknownEncoding: () => 'Give --encoding a name such as windows-1251.',
  tooManyRequests: ({ retryInSeconds }) =>
    retryInSeconds === undefined
      ? 'Sync again.'
      : `Trying again every ${retryInSeconds} s until it is your turn. Ctrl-C stops, and the next sync goes on from here.`,
  lichessTokenRefused: () => 'Correct or unset PAWNPRINT_LICHESS_TOKEN.',
  chesscomWantsContact: () => 'It wants a way to reach you: set PAWNPRINT_CONTACT to your email address.',
  computersLeftOut: () => '--computers include counts such games.',
  onlyComputerGames: () => 'Add --computers include to count them.',
  otherEvaluator: () => '`pawnprint analyse --redo` puts all on one.',
  beforeCalibration: () => '`pawnprint analyse --effort standard` puts that right.',
  errorsUnchecked: () => '--check all checks every error, and --check key the key moments.',
  checkingTakesLong: () => '--check key checks only the key moments, and --check none nothing.',
  withoutReasons: () => '`pawnprint analyse` asks it.',
  treeLacksLabels: () => '`pawnprint analyse` adds them.',
  noOwnGames: () => 'Import some, or say whose they are with --player.',
  unknownOpponent: () => 'Check the spelling, or add their games with `pawnprint sync` or `pawnprint import`.',
  noSuchList: () => 'Give --list a `list` from JSON output, with the player and filters that gave it.',
  noSuchAim: () => '`pawnprint goals --all` lists causes and habits, and `pawnprint patterns` findings.',
  noSuchGoal: () => 'See which are with `pawnprint goals`.',
  nothingToPropose: () => 'Give an id from `pawnprint goals --all`.',
  noSuchLesson: () => 'See which there are with `pawnprint lessons`.',
  studyTooLong: () => 'Write each study by itself, with --part 1, --part 2 and so on.',

  libraryUnwritable: () => `Make its folder writable, and the file too, ${ELSEWHERE}`,
  fileInTheWay: () => `Move it, ${ELSEWHERE}`,
  libraryDamaged: () => `Bring a backup in with \`pawnprint restore FILE\`, ${ELSEWHERE}`,
  isBackup: () => 'If it is a Pawnprint backup, give it to `pawnprint restore`.',
  notBackup: () => 'If it holds games, give it to `pawnprint import`.',
  backupInUse: () => 'Run `pawnprint backup FILE` with its folder as --data, and restore that file.',
  backupWouldBeEmpty: () => 'Check --data, or name a new file.',
  analysesSetAside: () => 'Run `pawnprint analyse`.',
  analysisUnreadable: () => 'Run `pawnprint doctor`, then `pawnprint analyse`.',

  noPlayers: () => 'Add some with `pawnprint import` or `pawnprint sync`. They need White and Black tags.',
  unclearPlayer: () => 'Name one with --player.',
  rememberedPlayer: () => 'Name another with --player.',
  unknownPlayer: (asked) => `Give a name from the games, such as ${suggestionList(asked)}.`,
  nothingAnalysed: () => 'Run `pawnprint analyse` first.',
  notOnRoster: () => 'See who is with `pawnprint players`.',
  playersJoined: ({ other }) => `\`pawnprint players split "${other}"\` undoes that.`,
  mayAlsoBe: () => 'If so, use `pawnprint players join`; if not, `pawnprint players apart`.',
  mayBeTwo: ({ name, account }) =>
    `If so, \`pawnprint players split "${account}"\`; if not, \`pawnprint players add "${name}"\`.`,
  nothingToSplit: () =>
    'Give it as `pawnprint players` shows it under "Joined" or "Games as", such as "NAME (Lichess)".',
  mayBeCopy: () => '`pawnprint duplicates` shows the two.',
  noSuchPair: () => 'See which are with `pawnprint duplicates`.',
  olderLeftOut: () => '--all fetches them.',
  maxReached: () => 'Sync again without --max for the rest.',
  deletedLeftOut: () => '--deleted fetches them again.',
  noAccounts: () => 'Name one: `pawnprint sync lichess NAME` or `pawnprint sync chesscom NAME`.',

  embeddedEngineMissing: () => REBUILD,
  embeddedEngineDidNotStart: () => 'Run `pawnprint doctor`, or name another with --engine.',
  engineDidNotStart: () => 'Give --engine the path of a UCI program, or leave it out to use the embedded Stockfish.',
  engineIgnoresNodes: () => 'Give --engine another, or leave it out to use the embedded Stockfish.',
  engineReadsNoTablebases: () => 'Name one that can with --engine, or drop --syzygy.',
  noTablebases: () => 'Give --syzygy a folder with .rtbw files.',
  engineFailed: () => 'Run this again, perhaps with another --engine.',

  redisWantsPassword: () => 'Put the right one in the URL, or in PAWNPRINT_REDIS_PASSWORD.',
  redisNotTrusted: () => "Name its authority's certificate in NODE_EXTRA_CA_CERTS.",
  redisDoesNotAnswer: () => 'Start Redis or Valkey there, or leave out --queue to analyse on this machine.',
  waitingForWorker: (queue) => `${startWorker(queue)}.`,
  noWorkerCame: (queue) => `${startWorker(queue)}, then run this again. Finished games are saved.`,
  workerEngineBroke: () => 'Run `pawnprint doctor` here.',

  webAppMissing: () => REBUILD,
  portInUse: () => ANOTHER_PORT,
  portUnusable: () => ANOTHER_PORT,
};
