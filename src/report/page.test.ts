import { describe, expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { analysedGames, dayNumber, GAMES, repeat } from '../../test/support/histories.ts';
import { gamesListed, sessionWith } from '../../test/support/session.ts';
import { keepAnalysis } from '../app/analysis/analyses.ts';
import { addGoals } from '../app/coaching/goals.ts';
import { homeOf } from '../app/coaching/home.ts';
import { reportHtml } from '../app/coaching/report.ts';
import { loadGame } from '../store/games.ts';

const VIEW = { player: { name: 'Me', keys: ['me'] }, filter: {}, scale: 'centipawn' };

async function sessionOf(specs) {
  const games = specs.map(({ moves, tags }, day) =>
    pgnOf({ White: 'Me', Black: `Rival ${day}`, Date: dayNumber(day), ...tags }, moves),
  );
  const session = await sessionWith(games.join(''));
  const { library } = session;
  const [stored, analysed] = [gamesListed(library).toReversed(), analysedGames(specs)];
  await library.write(() =>
    stored.map(({ id }, day) => keepAnalysis(library, loadGame(library, id), analysed[day].analysis)),
  );
  return session;
}

const textOf = (markup) =>
  markup
    .replace(/<svg.*?<\/svg>/gs, '')
    .replace(/<[^>]+>/g, '')
    .replaceAll('&#39;', "'")
    .replace(/\s+/g, ' ');

async function reportOn(session, view = {}) {
  const page = await reportHtml(session, { ...VIEW, ...view });
  const [first, rest] = page.split('<main>')[1].split('</section>');
  const titles = [...first.matchAll(/<h3>\d\. ([^<]+)/g)].map(([, title]) => textOf(title).trim());
  return { page, first: textOf(first), rest: textOf(rest), titles };
}

describe('twenty days of losses, and then thirty of wins', async () => {
  const { hungQueen, mated, flagged, won } = GAMES;
  const session = await sessionOf([...repeat(4, hungQueen, hungQueen, hungQueen, mated, flagged), ...repeat(30, won)]);

  test("the first page has Home's three things, each with a count and a reason, and no statistics", async () => {
    const [{ first, titles }, { focus }] = [await reportOn(session), await homeOf(session, VIEW)];
    expect(titles).toHaveLength(3);
    expect(titles).toEqual(focus.map(({ title }) => title));
    for (const { example } of focus) expect(first).toContain(`${example.opponent}. ${example.text}`);
    expect(first).toContain('decided 12 of your 20 losses.');
    expect(first).toMatch(/Going wellYou have fewer blunders in the Queen's Gambit Declined .*: 0 in 68 moves/);
    expect(first).toContain('You went wrong with 2.Qg4 after 1.e4 d5 in 12 games, and have now stopped.');
    expect(first).not.toMatch(/Test engine|centipawn|scale|interval/);
  });

  test('no position is drawn twice before the exercises, and every table comes after the solutions', async () => {
    const { page } = await reportOn(session);
    const [coaching] = page.split('Positions to practise');
    const boards = [...coaching.matchAll(/class="board"[^>]*aria-label="([^"]+)"/g)].map(([, fen]) => fen);
    expect(boards).toEqual([...new Set(boards)]);
    expect(page).toMatch(/Positions to practise.*class="solutions".*<h2>Statistics.*Test engine/s);
    expect(page.split('<h2>Statistics')[0]).not.toMatch(/<table|class="chart"/);
  });

  test('under a filter it counts and shows only the games named', async () => {
    const { first, titles } = await reportOn(session, { filter: { until: dayNumber(2) } });
    expect(titles).not.toContain('The clock');
    expect(first).toMatch(/3 games .* To: 2025-01-03.*It takes 10 analysed games.*3 of your 3 losses/);
    expect(first).toMatch(/Nothing stands out in these games yet.*It is too early to say/);
    expect((await reportOn(session, { filter: { result: 'win' } })).first).not.toContain('You won');
  });

  test('with no losses it says so, and draws nothing', async () => {
    const { first, titles } = await reportOn(session, { filter: { last: 12 } });
    expect(titles).toEqual([]);
    expect(first).toMatch(/You have no loss or draw to learn from in 12 games.*You won 12 of 12 games/);
  });

  test('goals come first, a fourth is pointed to, and only one judged better has improved', async () => {
    await addGoals(session, VIEW, ['clock', 'trades', 'hanging', 'kingSafety'], dayNumber(19));
    const { first, rest, titles } = await reportOn(session);
    expect(titles).toEqual(['The clock', 'Trades', 'Hanging pieces']);
    expect(first).toContain('1 more goal is under');
    const [, improved] = first.split('What has improved');
    expect(improved).toContain(
      'Hanging pieces: not once in 30 games since it became a goal, against 12 times in the 20',
    );
    expect(improved).not.toContain('Trades');
    expect(rest).toMatch(/Is it getting better\?.*King safety: /);
  });
});

test('a player who has only won is shown an error all the same', async () => {
  const session = await sessionOf([{ ...GAMES.hungQueen, moves: GAMES.hungQueen.moves.replace('0-1', '1-0') }]);
  expect((await reportOn(session)).first).toMatch(/Worth another look2\.Qg4 against Rival 0\. [^.]*queen/);
});

test('a habit that is not on the first page has its reason', async () => {
  const session = await sessionOf(repeat(3, GAMES.hungQueen));
  await addGoals(session, VIEW, ['clock', 'trades', 'planning'], dayNumber(2));
  expect((await reportOn(session)).rest).toMatch(/Habits to break.*2\.Qg4 against Rival \d\. [^.]*queen/);
});

test("somebody else's games are told in the third person, with the name as text, and short", async () => {
  const ann = { ...GAMES.hungQueen, tags: { White: 'Ann' } };
  const session = await sessionOf([...repeat(3, GAMES.won), ann]);
  const { page, first } = await reportOn(session, { player: { name: '<Ann>', keys: ['ann'] } });
  expect(first).toContain("&lt;Ann&gt;'s only loss");
  expect(page).toContain('&lt;Ann&gt; played Qg4');
  expect(page).toContain('&lt;Ann&gt; blundered on 50.0% of their moves');
  expect(page).not.toContain('<Ann>');
  const long = await reportOn(session, { player: { name: 'A'.repeat(200), keys: ['ann'] } });
  expect(long.first).toContain(` ${'A'.repeat(29)}…'s only loss`);
});

test("on Lichess's scale the tables have only the errors, and say why", async () => {
  const session = await sessionOf([GAMES.hungQueen]);
  const [usual, lichess] = [await reportOn(session), await reportOn(session, { scale: 'lichess' })];
  expect(usual.page).toContain('>Excellent<');
  expect(lichess.page).not.toContain('>Excellent<');
  expect(lichess.page).toContain('labels only inaccuracies');
});
