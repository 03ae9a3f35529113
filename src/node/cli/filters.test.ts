import { expect, onTestFinished, test } from 'vitest';
import { pgnOf } from '../../../test/support/games.ts';
import { sessionWith } from '../../../test/support/session.ts';
import { resolveSelection } from '../../app/players/players.ts';
import { FILTERS } from '../../choices/filters.ts';
import { optionsFor } from './filters.ts';

test.each([FILTERS.last, FILTERS.rated])(
  'a filter of two words gets a flag like the others, and its value by name',
  (entry) => {
    const [option] = optionsFor('minMoves', entry);
    expect([option.long, option.attributeName()]).toEqual(['--min-moves', 'minMoves']);
  },
);

test("any filter that needs a player gets the usual one, and does not run over everybody's games", async () => {
  const session = await sessionWith(['A', 'B', 'C'].map((Black) => pgnOf({ White: 'Me', Black })).join(''));
  const whose = () => resolveSelection(session, undefined, { rated: false }).player?.name;
  expect(whose()).toBeUndefined();
  FILTERS.rated.needsPlayer = true;
  onTestFinished(() => void delete FILTERS.rated.needsPlayer);
  expect(whose()).toBe('Me');
});
