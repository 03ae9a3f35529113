import { expect, test } from 'vitest';
import { analysedGames, GAMES, historyFrom } from '../../test/support/histories.ts';
import { sayWith } from '../notices/notice.ts';
import { gradesOf } from '../patterns/grades/grades.ts';
import { showMove } from '../patterns/positions.ts';
import { reportOn } from '../patterns/report.ts';
import { surveyOf } from '../patterns/survey.ts';
import { reportPage } from './page.ts';

function pageOn(isReader, scale = 'centipawn') {
  const history = { ...historyFrom([GAMES.hungQueen], isReader), player: '<Ann>', scale };
  const report = reportOn(surveyOf(history), { open: () => undefined, say: sayWith({}), leftOut: [], goals: [] });
  const move = showMove(analysedGames([GAMES.hungQueen])[0], { gameId: 'game 0', ply: 2 });
  return reportPage(report, gradesOf(history), [{ ...move, line: ['exd5'], why: '' }], null, {});
}

test("somebody else's solutions and grades are told in the third person, with the name as text", () => {
  expect(pageOn(true)).toContain('You played Qg4');
  const page = pageOn(false);
  expect(page).toContain('&lt;Ann&gt; played Qg4');
  expect(page).toContain('&lt;Ann&gt; blundered on 50.0% of their moves');
  expect(page).not.toContain('<Ann>');
});

test("on Lichess's scale the tables have only the errors, and say why", () => {
  expect(pageOn(true)).toContain('>Excellent<');
  expect(pageOn(true, 'lichess')).not.toContain('>Excellent<');
  expect(pageOn(true, 'lichess')).toContain('labels only inaccuracies');
});
