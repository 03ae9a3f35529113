import { expect, test } from 'vitest';
import { movesTo } from '../../../test/support/copies.ts';
import { pgnOf } from '../../../test/support/games.ts';
import { sessionWith } from '../../../test/support/session.ts';
import { makeClockReading } from '../../chess/time/clock.ts';
import { paceOf } from '../../coaching/clock.ts';
import { Lists } from '../../history/lists.ts';
import { playedIn } from '../../history/sides.ts';
import { moveTableOf, TRAITS } from '../../patterns/move-table.ts';
import { loadHistory } from '../coaching/history.ts';
import { resolvePlayer } from '../players/players.ts';

/** Both sides' clocks after each move. White's drops by `spent(move)`, and Black's stays where it began. */
function gameWith(tags, starts, spent) {
  let left = starts[0];
  const noteAt = (ply) => {
    if (ply % 2 === 0 && ply > 0) left -= spent(ply / 2 + 1);
    return `{[%eval 0.1] [%clk ${makeClockReading(ply % 2 === 0 ? left : starts[1])}]}`;
  };
  return pgnOf({ White: 'Me', Black: 'Other', ...tags }, `${movesTo(24, noteAt)} 1-0`);
}

test("findings go by each side's real clock", async () => {
  const texts = [
    // A fifth of 90 minutes is passed at move 10.
    gameWith({ Date: '2025.01.01', TimeControl: '90+30' }, [5400, 5400], () => 490),
    // With the increment that White gave up, a move that took no time would seem to take three seconds.
    gameWith({ Date: '2025.01.02', TimeControl: '300+3', WhiteBerserk: 'true' }, [150, 300], (move) =>
      move === 10 ? 0 : 5,
    ),
  ];
  const session = await sessionWith(texts.join(''), { useEvals: true });
  const view = { player: resolvePlayer(session, 'Me'), filter: {}, scale: 'centipawn' };
  const table = moveTableOf((await loadHistory(session.library, view)).history);
  const pliesWith = (trait, game) =>
    [...table.ply.keys()]
      .slice(table.starts[game], table.starts[game + 1])
      .filter((row) => table.traits[row] & trait)
      .map((row) => table.ply[row]);
  expect([pliesWith(TRAITS.shortOfTime, 0), pliesWith(TRAITS.fast, 1)]).toEqual([[20, 22], [18]]);
});

test('findings and the profile agree on which moves were made at once', async () => {
  // With its increment this is a game of 260 seconds, so 1 second is at once, and 2 seconds are not.
  const text = gameWith({ TimeControl: '180+2' }, [180, 180], (move) => (move === 10 ? 1 : 2) - 2);
  const session = await sessionWith(text, { useEvals: true });
  const view = { player: resolvePlayer(session, 'Me'), filter: {}, scale: 'centipawn' };
  const { history } = await loadHistory(session.library, view);
  const [table, [side]] = [moveTableOf(history), playedIn(history, new Lists()).own];
  const inFindings = [...table.ply].filter((_, row) => table.traits[row] & TRAITS.fast);
  const inProfile = [16, 18, 20, 22].filter((ply) => paceOf(side, ply) === 'fast');
  expect([inFindings, inProfile]).toEqual([[18], [18]]);
});
