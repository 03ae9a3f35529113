import { at } from '../src/at.ts';
import type { Game } from '../src/chess/game.ts';
import { gamesIn } from './data.ts';

/** Weakest first. The two ends get the most games, since accuracy is checked in each of them by itself. */
export const HISTORIES = { 'chesscom-750': 28, 'chesscom-blitz': 12, 'lichess-1150': 12, 'lichess-1800': 28 };

/** The first few games of these histories have a longer search, and serve for tuning. */
const LONGER = { histories: ['chesscom-750', 'lichess-1150', 'lichess-1800'], games: 6, nodes: 800_000 };
const NODES = 400_000;

export interface ReferenceGame {
  /** The history, and the game's place among those that are read from it. */
  name: string;
  history: string;
  half: 'tuning' | 'report';
  nodes: number;
  game: Game;
}

const isOrdinary = ({ fen, moves }: Game): boolean => fen === null && moves.length >= 30 && moves.length <= 100;

/** Evenly spaced through each history, and dealt to the two halves in turn. */
export const referenceGames = (): ReferenceGame[] =>
  Object.entries(HISTORIES).flatMap(([history, size]) => {
    const ordinary = gamesIn(`histories/${history}.pgn`)
      .map((game, place) => ({ name: `${history} ${place}`, history, game }))
      .filter(({ game }) => isOrdinary(game));
    const [first, rest] = [ordinary.slice(0, LONGER.games), ordinary.slice(LONGER.games)];
    const longer = LONGER.histories.includes(history) ? first : [];
    return [
      ...longer.map((each): ReferenceGame => ({ ...each, half: 'tuning', nodes: LONGER.nodes })),
      ...Array.from(
        { length: size },
        (_, index): ReferenceGame => ({
          ...at(rest, Math.floor(((index + 0.5) * rest.length) / size)),
          half: index % 2 === 0 ? 'tuning' : 'report',
          nodes: NODES,
        }),
      ),
    ];
  });
