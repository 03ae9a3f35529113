import { describe, expect, test } from 'vitest';
import { pgnOf } from '../../test/support/games.ts';
import { analysedGames, dayNumber, GAMES, repeat } from '../../test/support/histories.ts';
import { gamesListed, sessionWith } from '../../test/support/session.ts';
import { figuresIn } from '../../test/support/words.ts';
import { keepAnalysis } from '../app/analysis/analyses.ts';
import { addGoals, goalsOf } from '../app/coaching/goals.ts';
import { homeOf } from '../app/coaching/home.ts';
import { reportHtml } from '../app/coaching/report.ts';
import { wordsOf } from '../history/causes.ts';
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

const titleOf = (topic) => wordsOf(topic).title;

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
  const [goingWell, improved] = first.split('class="good-news"')[1].split('</div>').map(textOf);
  return { page, first: textOf(first), rest: textOf(rest), titles, goingWell, improved };
}

describe('twenty days of losses, and then thirty of wins', async () => {
  const { hungQueen, mated, flagged, won } = GAMES;
  const session = await sessionOf([...repeat(4, hungQueen, hungQueen, hungQueen, mated, flagged), ...repeat(30, won)]);

  test("the first page has Today's profile and things to work on, each with a reason, and no statistics", async () => {
    const [{ first, titles, goingWell, improved }, { focus, profile }] = [
      await reportOn(session),
      await homeOf(session, VIEW),
    ];
    expect(titles.length).toBeGreaterThan(1);
    for (const text of [profile.headline, ...profile.facts.slice(0, 2).map((fact) => fact.text)])
      expect(first).toContain(text);
    expect(titles).toEqual(focus.map(({ title }) => title));
    expect(first).toMatch(/2\.Qg4 against .*queen/);
    expect(goingWell).toMatch(/Queen's Gambit Declined\D+0\D+68\b/);
    expect(improved).toMatch(/2\.Qg4.*1\.e4 d5\D+12\b/);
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
    const { first, titles, goingWell, improved } = await reportOn(session, { filter: { until: dayNumber(2) } });
    expect(titles).not.toContain(titleOf('clock'));
    expect(first).toMatch(/\b3 games .*2025-01-03.*\b10\b.*\b3\D+3\b/);
    expect([goingWell, improved].map(figuresIn)).toEqual([[], [3]]);
    // Wins are no news among games that were chosen for being wins.
    expect(figuresIn((await reportOn(session, { filter: { result: 'win' } })).goingWell)).toEqual([]);
  });

  test('with no losses it counts the wins, and draws nothing', async () => {
    const { goingWell, titles } = await reportOn(session, { filter: { last: 12 } });
    expect(titles).toEqual([]);
    expect(figuresIn(goingWell)).toEqual([12, 12]);
  });

  test('goals come first, a fourth is pointed to, and only one judged better has improved', async () => {
    await addGoals(session, VIEW, ['clock', 'trades', 'hanging', 'kingSafety'], dayNumber(19));
    const { first, rest, titles, improved } = await reportOn(session);
    expect(titles).toEqual(['clock', 'trades', 'hanging'].map(titleOf));
    expect(first).toMatch(/\D1 \w+ goal/);
    expect(improved).toMatch(new RegExp(`${titleOf('hanging')}\\D+30\\D+12\\D+20\\b`));
    expect(improved).not.toContain(titleOf('trades'));
    expect(rest).toContain((await goalsOf(session, VIEW)).goals[3].summary);
  });
});

test('a player who has only won is shown an error all the same', async () => {
  const session = await sessionOf([{ ...GAMES.hungQueen, moves: GAMES.hungQueen.moves.replace('0-1', '1-0') }]);
  expect((await reportOn(session)).first).toMatch(/2\.Qg4 against Rival 0\. [^.]*queen/);
});

test('a habit that is not on the first page has its reason', async () => {
  const session = await sessionOf(repeat(3, GAMES.hungQueen));
  await addGoals(session, VIEW, ['clock', 'trades', 'planning'], dayNumber(2));
  expect((await reportOn(session)).page.split('</section>')[1]).toMatch(/class="reason">.*2\.Qg4.*Rival \d.*queen/);
});

test("somebody else's games are told in the third person, with the name as text, and short", async () => {
  const ann = { ...GAMES.hungQueen, tags: { White: 'Ann' } };
  const session = await sessionOf([...repeat(3, GAMES.won), ann]);
  const { page, first } = await reportOn(session, { player: { name: '<Ann>', keys: ['ann'] } });
  expect(first).toContain("&lt;Ann&gt;'s");
  expect(page).toMatch(/&lt;Ann&gt;[^<]*Qg4.*&lt;Ann&gt;[^<]*50\.0%/s);
  expect(page).not.toContain('<Ann>');
  const long = await reportOn(session, { player: { name: 'A'.repeat(200), keys: ['ann'] } });
  expect(long.first).toContain(` ${'A'.repeat(29)}…'s`);
});

test("on Lichess's scale the tables have only the errors", async () => {
  const session = await sessionOf([GAMES.hungQueen]);
  const [usual, lichess] = [await reportOn(session), await reportOn(session, { scale: 'lichess' })];
  expect(usual.page).toContain('>Excellent<');
  expect(lichess.page).not.toContain('>Excellent<');
});
