import { byCount, count, figure } from '../wording.ts';
import { failure, note } from './words.ts';

const BEGAN_ELSEWHERE = 'began from a Chess960 or set-up position';

const FAULTS = {
  malformed: 'is not written as a move',
  null: 'is not written as a move',
  illegal: 'is not legal',
  ambiguous: 'could be more than one move',
};

export const OPENINGS_NOTICES = {
  badLine: ({ move, fault, after }: { move: string; fault: keyof typeof FAULTS; after: string }) =>
    failure(
      'input',
      `"${move}" ${FAULTS[fault]}${fault === 'illegal' || fault === 'ambiguous' ? (after ? ` after ${after}` : ' at the start') : ''}.`,
      'Give the moves from the start of the game, as in "e4 e5 Nf3".',
    ),
  treeLacksLabels: ({ games, all }: { games: number; all: number }) =>
    note(
      games === all
        ? 'None of these games is analysed yet, so there are results, but no labels or engine scores.'
        : `Results are of all the games. Labels and scores leave out ${count(games, 'game')} not analysed yet, or not by the same engine.`,
    ),
  fewGamesToPrepareFrom: ({ games }: { games: number }) =>
    note(`With only ${count(games, 'game')} this shows what was played, and not what is usual.`),
  otherStarts: ({ games, all }: { games: number; all: number }) =>
    note(
      games === all
        ? `${byCount(all, 'This game', 'All these games')} ${BEGAN_ELSEWHERE}, so there are no openings to show.`
        : `${figure(games)} of the ${figure(all)} games ${BEGAN_ELSEWHERE}, so the openings are from the other ${byCount(all - games, 'one', figure(all - games))}.`,
    ),
  againstOneself: ({ name }: { name: string }) =>
    note(
      `${name} is both the player and the opponent here, so this shows what others could prepare against ${name}.`,
      'To prepare against somebody else, give their name as the opponent.',
    ),
  noOwnGames: () => note('There are no games of your own to set beside these.'),
  noGamesInPosition: () =>
    failure('notFound', 'None of these games reached this position.', 'Go back a move, or loosen the filters.'),
  noGamesToPrepareFrom: ({ name }: { name: string }) =>
    failure('notFound', `There are no games of ${name} to prepare from.`, 'Add their games, or loosen the filters.'),
  unknownOpponent: ({ name, suggestions }: { name: string; suggestions: readonly { name: string }[] }) =>
    failure(
      'notFound',
      `Nobody in the games is called "${name}".${suggestions.length > 0 ? ` Did you mean ${suggestions.map((each) => each.name).join(' or ')}?` : ''}`,
      'Check the spelling, or add their games first.',
    ),
  settlingFailed: ({ detail }: { detail: string }) =>
    note(
      `The positions that games share could not all be searched, so one move may have different labels. ${detail}`,
      'The next analysis tries again.',
    ),
};
