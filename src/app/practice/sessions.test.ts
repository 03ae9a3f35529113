import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newFolder, ROOT } from '../../../test/support/program.ts';
import { hostIn } from '../../../test/support/session.ts';
import { sayWith } from '../../notices/notice.ts';
import { loadCards } from '../../store/cards.ts';
import { loadAttempts } from '../../store/practice.ts';
import { removeGames } from '../library/games.ts';
import { Service } from '../service.ts';
import { playerViewOf } from '../views.ts';
import { keepAnswer } from './answers.ts';
import { progressToday, readyCards, startSession } from './sessions.ts';

test("a format-1 schedule carries over, an answer counts once, and attempts outlive the card's game", async () => {
  const data = newFolder();
  cpSync(join(ROOT, 'test/fixtures/format-1'), data, { recursive: true });
  const service = await Service.start(hostIn(data), { say: sayWith({}), tell: () => {} });
  onTestFinished(() => service.close());
  const workspace = await service.workspace('own');
  const [{ library }, view] = [workspace, await playerViewOf(workspace, {})];
  const stored = () => [...loadCards(library, view.player.keys).values()][0];
  const at = stored().schedule.due;
  const when = { day: at.slice(0, 10), now: new Date(at) };

  const short = await startSession(workspace, view, { length: 5 }, when);
  expect([short.title, progressToday(workspace, view, when.day)]).toEqual(['A mix', null]);

  const { id, title } = await startSession(workspace, view, {}, when);
  expect(title).toBe("Today's session");
  const [card] = (await readyCards(workspace, id, 0)).cards;
  expect(card).toMatchObject({ card: stored().id, why: expect.stringContaining('due'), played: ['g2g4', 'd8h4'] });
  for (const outcome of ['right', 'wrong'])
    await keepAnswer(workspace, { sitting: id, index: 0, outcome, tries: [], at, day: when.day });
  expect(stored().schedule).toMatchObject({ reps: 2, lapses: 0 });
  expect(await startSession(workspace, view, {}, when)).toMatchObject({ id, outcomes: ['right'] });
  await startSession(workspace, view, {}, { ...when, after: id });
  expect(progressToday(workspace, view, when.day), 'one more session undoes nothing').toMatchObject({
    done: 1,
    extra: { done: 0 },
  });
  expect((await startSession(workspace, view, {}, { ...when, day: '2099-01-01' })).id).not.toBe(id);

  await removeGames(workspace, [card.game.gameId]);
  expect(loadAttempts(library, view.player.keys)).toMatchObject([{ outcome: 'right', fen: card.fen }]);
});
