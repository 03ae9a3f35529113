import type { Ending } from './ending.ts';
import type { Game } from './game.ts';

/** The endings that the board does not show. */
type OffBoard = 'resignation' | 'time' | 'abandoned' | 'agreement' | 'adjudication' | 'rules infraction';
export type GameEnding = Ending | OffBoard;

/** To follow "won", "lost" or "drawn". */
export const ENDING_WORDS: Record<GameEnding, string> = {
  checkmate: 'by checkmate',
  stalemate: 'by stalemate',
  'insufficient material': 'for lack of mating material',
  repetition: 'by repetition',
  'fifty-move rule': 'by the fifty-move rule',
  resignation: 'by resignation',
  time: 'on time',
  abandoned: 'by abandonment',
  agreement: 'by agreement',
  adjudication: 'by adjudication',
  'rules infraction': 'by a breach of the rules',
};

// Each is matched at the end of a text, since Chess.com and FICS put a player's name first.
const PHRASES: [GameEnding, RegExp][] = [
  ['time', /(?:on time|time forfeit|timeout vs insufficient material|ran out of time.*|out of time)$/],
  ['resignation', /(?:resignation|resigns|resigned)$/],
  ['abandoned', /(?:abandoned|left the game|by disconnection|disconnects|stalled connection)$/],
  ['agreement', /(?:agreement|draw agreed)$/],
  ['repetition', /repetition$/],
  ['fifty-move rule', /(?:50|fifty)[- ]moves? rule$/],
  ['insufficient material', /insufficient (?:mating )?material$/],
  ['adjudication', /adjudication$/],
  ['rules infraction', /rules infraction$/],
];

const DRAWS_ONLY: readonly GameEnding[] = ['agreement', 'repetition', 'fifty-move rule', 'insufficient material'];

/** Servers and engine matches say how a game ended in a short comment before the result. */
const CLOSING_COMMENT = /\{([^{}]{1,80})\}\s*(?:1-0|0-1|1\/2-1\/2)\s*$/;

function endingIn(text: string | undefined, isDraw: boolean): GameEnding | undefined {
  const words = (text ?? '').toLowerCase().replace(/[.\s]+$/, '');
  const fits = (ending: GameEnding) => (isDraw ? ending !== 'resignation' : !DRAWS_ONLY.includes(ending));
  return PHRASES.find(([ending, phrase]) => fits(ending) && phrase.test(words))?.[0];
}

/** The board decides where it can. Null for an unfinished game, and where nothing says how it ended. */
export function gameEndingOf(
  { result, tags, text }: Pick<Game, 'result' | 'tags' | 'text'>,
  onBoard: Ending | null,
): GameEnding | null {
  if (onBoard || result === '*') return onBoard;
  const isDraw = result === '1/2-1/2';
  const told = endingIn(tags.Termination, isDraw) ?? endingIn(CLOSING_COMMENT.exec(text.slice(-120))?.[1], isDraw);
  if (told) return told;
  // Games fetched from Lichess have the tag only for a flag or a player who left.
  const isNormal = tags.Termination ? /^normal$/i.test(tags.Termination) : /lichess\.org\/\w{8}$/.test(tags.Site ?? '');
  if (!isNormal) return null;
  return isDraw ? 'agreement' : 'resignation';
}
