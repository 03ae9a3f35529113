import { expect, test } from 'vitest';
import { gamesOf, pgnOf } from '../../test/support/games.ts';
import { hasComputer } from './computer.ts';

test.each([
  [{ Black: 'lichess AI level 3' }, true],
  [{ White: 'maia1', WhiteTitle: 'BOT' }, true],
  [{ Site: 'Chess.com', Black: 'Tinman-BOT' }, true],
  [{ Event: 'vs Computer', Black: 'Martin' }, true],
  [{ Event: 'Play vs Bot', White: 'Wendy' }, true],
  [{ Link: 'https://www.chess.com/game/computer/12345?move=0' }, true],
  [{ WhiteType: 'program' }, true],
  [{ BlackIsComp: 'Yes' }, true],
  [{ Black: 'Stockfish 16' }, true],
  [{ Site: 'https://lichess.org/abcd1234', Black: 'not-a-BOT' }, false],
  [{ White: 'Talbot', Black: 'stockfish16', WhiteTitle: 'GM', BlackType: 'human' }, false],
  [{ Event: 'Computer Science Department Open' }, false],
])('%j has a computer: %s', (tags, expected) => {
  expect(hasComputer(gamesOf(pgnOf(tags, '1. e4 1-0'))[0])).toBe(expected);
});
