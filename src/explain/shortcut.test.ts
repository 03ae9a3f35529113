import { expect, test } from 'vitest';
import { gameOf } from '../../test/support/games.ts';
import { positionAt } from '../chess/position.ts';
import { pliesOf, sanOfPly } from './ply.ts';
import { shortcutIn } from './shortcut.ts';

test.each([
  ['a capture that is put off comes first', 'h3 h6 Rxa7 Kf8', 0, 'Rxa7'],
  ['the moves that are kept stay', 'h3 h6 g3 g6 Rxa7 Kf8', 1, 'h3 h6 Rxa7'],
  ['a line that takes at once has none', 'Rxa7 Kf8 h3 h6', 0, undefined],
  ['a line that wins nothing has none', 'h3 h6 Ra6 Kf8', 0, undefined],
])('%s', (_, moves, kept, shortcut) => {
  const game = gameOf(moves, '4k3/p4ppp/8/8/8/8/5PPP/R3K3 w - - 0 1');
  const line = pliesOf(positionAt(game, 0), game.moves);
  expect(shortcutIn(line, kept)?.map(sanOfPly).join(' ')).toBe(shortcut);
});
