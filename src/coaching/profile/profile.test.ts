import { expect, test } from 'vitest';
import { profileIn } from '../../../bench/histories.ts';
import { dayNumber, GAMES, historyFrom, withTags } from '../../../test/support/histories.ts';
import { gamesWith, SKILL_GAMES } from '../../../test/support/skills.ts';
import { figuresIn, SECOND_PERSON } from '../../../test/support/words.ts';
import { personOf } from '../../explain/person.ts';
import { Lists } from '../../history/lists.ts';
import { playedIn } from '../../history/sides.ts';
import { sourcesOf } from '../../practice/candidates.ts';
import { proposalsFrom, topicAsAim } from '../aims.ts';
import { judgeGoals } from '../coaching.ts';
import { listIn } from '../lists.ts';
import { bySkill } from './gains.ts';
import { WON_ON_CLOCK } from './lists.ts';
import { gapsIn } from './next-level.ts';
import { profileOf } from './profile.ts';
import { adviceOn, SKILL_IDS, SKILLS } from './skills.ts';
import { nextLevelInWords } from './words.ts';

const { takenQueen, missedQueen, soundOpening, wonOnTime, lostOnTime } = SKILL_GAMES;

const profileWith = (...how) => profileIn(historyFrom(gamesWith(...how)));
const skillIn = ({ skills }, id) => skills.find((skill) => skill.id === id);
const standing = ({ skills }) =>
  skills.flatMap(({ id, rating, standsOut }) => (standsOut ? `${rating < 0 ? '-' : '+'}${id}` : []));
const ids = (all) => all.map(({ id }) => id);

test('a weakness stands out once there are games enough, and is drawn toward the average until then', () => {
  const [few, many] = [3, 30].map((times) => profileWith(times, [missedQueen]));
  expect([standing(few), standing(many)]).toEqual([[], ['-chances']]);
  const [early, late] = [few, many].map((profile) => skillIn(profile, 'chances'));
  expect(late.rating).toBeLessThan(1.5 * early.rating);
  expect([early.low < 0 && early.high > 0, late.high < 0]).toEqual([true, true]);
  expect(many.headline).toContain(SKILLS.chances.weak.you);
  expect(late).toMatchObject({ own: { count: 30, of: 30 }, examples: [{ ply: 4 }, { ply: 4 }, { ply: 4 }] });
});

test('a weakness that the newest games no longer show is told as past, and is not proposed', () => {
  const [mended, lasting] = [GAMES.levelDraw, lostOnTime].map((later) =>
    profileIn(historyFrom([...gamesWith(75, [lostOnTime]), ...gamesWith(50, [later])])),
  );
  expect(skillIn(mended, 'clock')).toMatchObject({
    standsOut: true,
    isPast: true,
    lately: { games: 100, change: 'better', own: { count: 0 } },
  });
  expect(skillIn(lasting, 'clock')).toMatchObject({ isPast: false, lately: { change: null } });
  expect([mended, lasting].map((profile) => ids(proposalsFrom(profile, [])))).toEqual([[], ['clock']]);
  expect(mended.headline).not.toContain(SKILLS.clock.weak.you);
  expect(mended.summary).toContain(skillIn(mended, 'clock').lately.summary);
});

test("a skill's part is not told after news of the latest games, which it would seem to explain", () => {
  const earlier = gamesWith(40, [missedQueen], { TimeControl: '60' });
  const later = gamesWith(60, [takenQueen, withTags(takenQueen, { White: 'Rival', Black: 'Me' })]);
  const profile = profileIn(historyFrom([...earlier, ...later]));
  const { lately, parts } = skillIn(profile, 'chances');
  const part = parts.find(({ standsOut }) => standsOut);
  expect([lately, part].map(({ summary }) => profile.summary.includes(summary))).toEqual([true, false]);
});

test('a few games do not say what to work on', () => {
  const isTold = (times) => profileWith(times, [soundOpening]).summary.includes('To catch');
  // Each time makes two games.
  expect([isTold(4), isTold(5)]).toEqual([false, true]);
});

test('an example plainly shows its skill, though another error cost more', () => {
  const unexplained = { ...missedQueen, scores: [0, 0, 0, 0, [900, 'h2h3'], -900] };
  const { examples } = skillIn(profileIn(historyFrom([missedQueen, unexplained])), 'chances');
  expect(examples.map(({ gameId }) => gameId)).toEqual(['game 0', 'game 1']);
});

test('a skill that never came up is level, with an interval that says how little is known', () => {
  const { rating, low, high, standsOut } = skillIn(profileWith(5, [missedQueen]), 'endgame');
  expect([rating, standsOut, low < -30, high > 30]).toEqual([0, false, true, true]);
});

test('somebody who wins on the clock hears what that costs on the board, and is not told to play faster', () => {
  const profile = profileWith(40, [wonOnTime, missedQueen], { TimeControl: '60' });
  const [clock, chances] = ['clock', 'chances'].map((id) => skillIn(profile, id));
  expect(profile.facts.map(({ list }) => list)).toEqual([null, null, chances.list]);
  expect(figuresIn(profile.facts[0].text)).toEqual([40, 0, Math.round(clock.rating)]);
  expect(figuresIn(profile.facts[1].text)).toEqual([Math.round(-chances.rating)]);
  expect(profile.skills.map(({ advice }) => advice).join()).not.toContain(SKILLS.clock.inGames.bullet);
  expect(ids(proposalsFrom(profile, []))).toEqual(expect.not.arrayContaining(['clock']));
});

test('advice fits the speed and the rating', () => {
  const adviceFor = (how) => skillIn(profileWith(12, [lostOnTime], how), 'clock').advice;
  expect([adviceFor({ TimeControl: '60', rating: 1900 }), adviceFor({ TimeControl: '900', rating: 800 })]).toEqual([
    adviceOn('clock', { speed: 'bullet', rating: 1900, clock: 'loses' }),
    `${SKILLS.clock.inGames.slow} ${SKILLS.clock.study.improving}`,
  ]);
});

test('somebody who is often short of time is told to speed up, unless the opponents flag more', () => {
  const withClocks = (own) => ({
    moves: `d4 {[%clk 0:10:00]} d5 {[%clk 0:10:00]} c4 {[%clk ${own}]} e6 {[%clk 0:09:00]} e3 {[%clk ${own}]} 1/2-1/2`,
    scores: [0, 0, 0, 0, 0, 0],
  });
  const isHurried = (own, ...others) =>
    skillIn(profileWith(3, [withClocks(own), ...others]), 'clock').advice.includes(SKILLS.clock.inGames.slow);
  expect([isHurried('0:01:00'), isHurried('0:09:00'), isHurried('0:01:00', wonOnTime)]).toEqual([true, false, false]);
});

test('a weakness that lies in one speed is named there', () => {
  const games = [...gamesWith(30, [missedQueen], { TimeControl: '60' }), ...gamesWith(30, [wonOnTime, lostOnTime])];
  const { parts } = profileIn(historyFrom(games));
  expect(parts.filter(({ id }) => ['bullet', 'rapid'].includes(id))).toMatchObject([
    { id: 'bullet', standsOut: true, own: { count: 60 } },
    { id: 'rapid', standsOut: false },
  ]);
});

test('a weakness widens its part of the gap to the next level, and a strength closes it', () => {
  const gapsWith = (ratings) =>
    ids(
      gapsIn(
        SKILL_IDS.map((id) => ({ id, rating: ratings[id] ?? 0 })),
        bySkill(() => 1),
        200,
      ),
    );
  expect(gapsWith({})).toHaveLength(5);
  expect(gapsWith({ quiet: -20, clock: -5, threats: 60 })).toEqual(['quiet', 'opening', 'endgame', 'chances', 'clock']);
});

test('the next level says so where it passes over a strength with a wider gap', () => {
  const level = { target: 2000, gap: 200, skills: ['quiet', 'threats', 'chances'].map((id) => ({ id })) };
  const toldWith = (id) => nextLevelInWords(level, [{ id, rating: 10, standsOut: true }], personOf({ isReader: true }));
  expect(toldWith('threats')).toMatch(/quiet play and seizing chances, leaving your strengths aside/);
  expect(toldWith('chances')).toMatch(/quiet play and meeting threats\.$/);
});

test('the gap to the target adds up', () => {
  const played = playedIn(historyFrom(gamesWith(30, [missedQueen])), new Lists());
  for (const [wanted, target] of [
    [undefined, 1400],
    [1711, 1711],
  ]) {
    const { nextLevel } = profileOf(played, wanted);
    expect(nextLevel).toMatchObject({ rating: { value: 1210 }, target, gap: target - 1210 });
    expect(nextLevel.skills.reduce((sum, { rating }) => sum + rating, 0)).toBeCloseTo(nextLevel.gap);
  }
  expect(profileIn(historyFrom([GAMES.won])).nextLevel).toMatchObject({ rating: null, target: null, gap: 200 });
});

test('weaknesses are proposed first, a strength never, and nothing that a goal covers already', () => {
  const profile = profileWith(30, [missedQueen, soundOpening, soundOpening, lostOnTime]);
  expect(standing(profile)).toEqual(expect.arrayContaining(['+opening', '-chances', '-clock']));
  expect(proposalsFrom(profile, [])).toMatchObject([
    { id: 'clock', kind: 'cause' },
    { id: 'chances', kind: 'skill' },
    { id: 'threats', kind: 'skill' },
  ]);
  expect(ids(proposalsFrom(profile, [topicAsAim('missedCapture')]))).toEqual(['clock', 'threats']);
  expect(proposalsFrom(profileWith(4, [missedQueen]), [])).toEqual([]);
});

test("a skill's goal counts the errors in its positions, and practises them", () => {
  const history = historyFrom([...gamesWith(20, [missedQueen]), ...gamesWith(20, [takenQueen])]);
  const goals = [{ id: 'chances', setOn: dayNumber(39) }];
  expect(judgeGoals({ history, goals })).toMatchObject([
    { verdict: 'better', before: { count: 20, moves: 20 }, since: { count: 0, moves: 20 } },
  ]);
  const once = historyFrom([missedQueen, GAMES.hungQueen]);
  expect(sourcesOf({ history: once, goals, known: [] })[0].leads).toMatchObject([{ gameId: 'game 0', ply: 4 }]);
});

test('every count opens a list of that length, the clearest error first', () => {
  const small = { ...missedQueen, scores: [0, 0, 0, 0, 300, 100] };
  const others = [
    small,
    GAMES.hungQueen,
    lostOnTime,
    wonOnTime,
    wonOnTime,
    withTags(small, { White: 'X', Black: 'Me' }),
  ];
  const history = historyFrom([...gamesWith(1, [missedQueen]), ...gamesWith(10, others)]);
  const { skills, parts } = profileIn(history);
  const listed = (id) => listIn({ history, goals: [], id });
  const all = [...skills, ...parts, ...skills.flatMap((skill) => skill.parts)];
  expect(all.length).toBeGreaterThan(15);
  for (const { list, own } of all) expect(listed(list).moments, list).toHaveLength(own.count);
  expect(listed(WON_ON_CLOCK).moments).toHaveLength(20);
  expect(listed('skill/chances').practice[0]).toEqual({ gameId: 'game 0', ply: 4 });
  expect(['skill/constructor', 'skill/chances/nothing', 'skill/'].map(listed)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("somebody else's profile is told in the third person", () => {
  const { summary, skills, nextLevel } = profileIn(historyFrom(gamesWith(30, [missedQueen, wonOnTime]), false));
  expect([summary, nextLevel.summary, ...skills.map((skill) => skill.summary)].join()).not.toMatch(SECOND_PERSON);
});
