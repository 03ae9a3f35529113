// The product's sentences, in wording.txt. After a rewording, run `npm test -- wording -u` and read the difference.

import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { profileIn } from '../bench/histories.ts';
import { inventHistory } from '../bench/invented-history.ts';
import { variedPool } from '../bench/varied-pool.ts';
import { addGoals, goalsOf } from '../src/app/coaching/goals.ts';
import { homeOf } from '../src/app/coaching/home.ts';
import { findPatterns as findStoredPatterns } from '../src/app/coaching/patterns.ts';
import { sourcesIn, wholeProfileOf } from '../src/app/coaching/profile.ts';
import { reportHtml } from '../src/app/coaching/report.ts';
import { proposeRepertoire } from '../src/app/openings/advice.ts';
import { gameInRepertoire } from '../src/app/openings/in-game.ts';
import { leaksIn } from '../src/app/openings/leaks.ts';
import { repertoireReport } from '../src/app/openings/overview.ts';
import { preparationHtml, prepareFor } from '../src/app/openings/prepare.ts';
import { loadTree, openingsAt, openingsPgn } from '../src/app/openings/tree.ts';
import { fenOf } from '../src/chess/position.ts';
import { topicAsAim } from '../src/coaching/aims.ts';
import { coachingOf, judgeGoals, surveyCoaching } from '../src/coaching/coaching.ts';
import { lostInWords } from '../src/coaching/leak-words.ts';
import { listIn } from '../src/coaching/lists.ts';
import { SKILLS } from '../src/coaching/profile/skills.ts';
import { factsAt } from '../src/explain/facts.ts';
import { FAMILIES } from '../src/explain/families.ts';
import { personOf, sideAsPerson } from '../src/explain/person.ts';
import { reviewGame } from '../src/explain/review.ts';
import { howFindable, howNatural } from '../src/explain/words/chances.ts';
import { explainError, warningOf } from '../src/explain/words/explanation.ts';
import { mechanismInWords } from '../src/explain/words/tactics.ts';
import { annotatedPgn } from '../src/export/annotated-pgn.ts';
import { studyOf } from '../src/export/study.ts';
import { NAMED_CAUSES, wordsOf } from '../src/history/causes.ts';
import { NO_CHOICES } from '../src/history/history.ts';
import { Lists } from '../src/history/lists.ts';
import { playedIn } from '../src/history/sides.ts';
import { findPatterns } from '../src/index.ts';
import { goalsText } from '../src/node/cli/views/goals.ts';
import { patternsText } from '../src/node/cli/views/patterns.ts';
import { profileText } from '../src/node/cli/views/profile.ts';
import { repertoireText } from '../src/node/cli/views/repertoire.ts';
import { reviewText } from '../src/node/cli/views/review.ts';
import { Chosen } from '../src/openings/chosen.ts';
import { peersInWords, priceInWords, suggestionInWords } from '../src/openings/repertoire/words.ts';
import { beforeTheCut } from '../src/patterns/findings/by-move-number.ts';
import { findingsOf } from '../src/patterns/findings/findings.ts';
import { KINDS } from '../src/patterns/findings/kinds.ts';
import { findingTitle, sliceIdOf, slicesOf } from '../src/patterns/findings/slices.ts';
import { evidenceText, recencyText } from '../src/patterns/findings/words.ts';
import { gradesOf } from '../src/patterns/grades/counts.ts';
import { answerTo, headlineOf } from '../src/patterns/grades/questions.ts';
import { sheetOf } from '../src/patterns/grades/sheet.ts';
import { moveTableOf } from '../src/patterns/move-table.ts';
import { sourcesOf } from '../src/practice/candidates.ts';
import { examine } from '../src/practice/examine.ts';
import { cardFor } from '../src/practice/kinds/kinds.ts';
import { practiceRecordOf } from '../src/practice/record.ts';
import { showCard, whyInWords } from '../src/practice/words/cards.ts';
import { TEACHINGS } from '../src/practice/words/lessons.ts';
import { ENDGAME_CASES, endgameFacts } from './support/endgames.ts';
import { CAUSE_CASES, explained, PRIZE_CASES, QUIET_CASES, toldToMover } from './support/errors.ts';
import { analysisOf, gameOf, LONG_GAMES, oneError } from './support/games.ts';
import { analysedGames, dayNumber, GAMES, historyFrom, repeat, withTags } from './support/histories.ts';
import { everyNotice } from './support/notices.ts';
import { forPractice, practise } from './support/practice.ts';
import { gamesWith, SKILL_GAMES } from './support/skills.ts';

import { HUNG, inventedGame, READER, SCORES, SHAPE_CASES, storyOf, told } from './support/stories.ts';
import { lineOf, MOTIF_CASES, tacticOf } from './support/tactics.ts';

import { libraryOf, whose } from './support/trees.ts';

const { won, levelDraw, hungQueen, mated, flagged } = GAMES;
const PEOPLE = [true, false].map((isReader) => personOf({ player: 'Ann', isReader }));

const isProse = (text) =>
  /[a-z]{2} \S|\S [a-z]{2}/.test(text) && !/^\S+\/\S+\/\S+ [wb] |^\w+\/|^(?:game|Rival) \d+$/.test(text);

/** The words anywhere in a result, without its ids, lists and positions. */
const proseIn = (value) =>
  typeof value === 'string' ? [value].filter(isProse) : Object.values(value ?? {}).flatMap(proseIn);

const linesOf = (text) =>
  stripVTControlCharacters(text)
    .split('\n')
    .map((line) => line.trimEnd())
    .filter(Boolean);

const linesOfPage = (page) =>
  linesOf(
    page
      .split('<main>')[1]
      .replace(/<svg.*?<\/svg>|<td.*?<\/td>/gs, '')
      .replace(/\s+|&nbsp;/g, ' ')
      .replace(/<\/(?:p|h\d|li|tr|figcaption|caption)> ?/g, '\n')
      .replaceAll('</th>', ' | ')
      .replace(/<[^>]+>/g, '')
      .replaceAll('&#39;', "'")
      .replaceAll('&quot;', '"'),
  )
    .map((line) => line.trim())
    .filter(isProse);

/** Of cases that say much the same, each shows only what is new. */
function withoutRepeats(cases) {
  const seen = new Set();
  return cases.map(([name, texts]) => [name, texts.filter((text) => !seen.has(text) && seen.add(text))]);
}

function explanations() {
  const praised = (moves, fen, scores, runnerUp) => {
    const analysis = analysisOf(scores);
    analysis.positions[0].runnerUp = runnerUp;
    return reviewGame(gameOf(moves, fen), analysis, 'centipawn').moves.at(-1).praise;
  };
  const warned = (error) => {
    const { ply, ...analysed } = oneError(error);
    return warningOf(factsAt(analysed, ply, 'white')).text;
  };
  const quiet = { fen: '4k3/p6p/8/8/8/8/8/3RK3 b', move: 'h6', best: 'Ke7', reply: 'Ke2 Ke7' };
  const { error: missedMate } = CAUSE_CASES.missedMate;
  return [
    ...Object.entries(CAUSE_CASES).map(([cause, { error }]) => [
      cause,
      [toldToMover, explained].map((tell) => tell(error).explanation.text),
    ]),
    ...Object.entries(ENDGAME_CASES).map(([idea, { error }]) => [
      `Endgames: ${idea}`,
      [explainError(endgameFacts(error)).explanation.text],
    ]),
    [
      'Not yet checked',
      ['movedIntoAttack', 'missedCapture', 'allowedMate', 'allowedTactic'].map(
        (cause) => explained({ ...CAUSE_CASES[cause].error, isChecked: false }).explanation.text,
      ),
    ],
    ...QUIET_CASES.map(([name, error]) => [`Where ${name}`, [toldToMover(error).explanation.text]]),
    ...PRIZE_CASES.map(([rule, error]) => [`It names ${rule}`, [explained(error).explanation.text]]),
    [
      'No cause',
      [
        [20, -140],
        [-400, -520],
        [20, 0],
        [-700, -720],
      ].map((scores) => explainError(endgameFacts({ ...quiet, scores })).explanation.text),
    ],
    [
      'A wrong try',
      [warned({ ...missedMate, scores: ['#1', 700] }), warned({ ...missedMate, move: 'Rd7', scores: ['#1', 0] })],
    ],
    [
      'Praise',
      [
        praised('Bxh7+', '5rk1/5ppp/8/8/8/3B1N2/8/3QK3 w - - 0 1', [
          [200, 'd3h7'],
          [200, 'g8h7 f3g5'],
        ]),
        praised('e4', undefined, [[20, 'e2e4'], 20], { cp: -180 }),
        praised('Nd4 Rxd4', '4k3/p7/2n5/8/8/8/8/3RK3 b - - 0 1', [[100, 'e8e7'], [600, 'd1d4 e8e7'], 600]),
      ],
    ],
  ];
}

const motifs = () =>
  Object.entries(MOTIF_CASES)
    .map(([motif, { applies }]) => [
      motif,
      applies.flatMap(([name, board, moves]) => {
        const { mechanism } = tacticOf(motif, lineOf(board, moves));
        return mechanism ? [`${name}: ${mechanismInWords(mechanism)}`] : [];
      }),
    ])
    .filter(([, texts]) => texts.length > 0);

const advice = () => Object.keys({ ...FAMILIES, ...NAMED_CAUSES }).map((topic) => [topic, proseIn(wordsOf(topic))]);

function stories() {
  const [white, black] = ['white', 'black'].map((color) => ({ ...READER, color }));
  const [normal, time] = ['Normal', 'Time forfeit'].map((Termination) => ({ Termination }));
  const bareKing = { FEN: '7k/8/8/8/8/8/8/K5Q1 w - - 0 1' };
  const [level, winning] = [20, 900].map((cp) => Array(3).fill(cp));
  const endings = [
    ['White loses, and reads it', `${HUNG} 0-1`, normal, SCORES, white],
    ['Black wins, and reads it', `${HUNG} 0-1`, normal, SCORES, black],
    ['Somebody else reads it', `${HUNG} 0-1`, normal, SCORES],
    [
      'White claims a draw when winning',
      '1. Qg2 Kh7 1/2-1/2',
      { ...bareKing, Termination: 'Insufficient material' },
      winning,
      white,
    ],
    ['White flags against a bare king', '1. Qg2 Kh7 1/2-1/2', { ...bareKing, ...time }, winning, white],
    ['A draw on time with mating material is no flag', '1. e4 e5 1/2-1/2', time, winning, white],
    ['The ending is unknown', '1. e4 e5 1-0', { Termination: 'Unknown' }, level],
  ].map(([name, ...game]) => [name, proseIn(storyOf(...game))]);
  const shapes = SHAPE_CASES.map(([name, game, color]) => [name, [told(inventedGame(game), color).story.text]]);
  return [...endings, ...shapes];
}

function findings() {
  const factor = ({ number }) => (number > 20 ? 5 : 1);
  const pool = variedPool(LONG_GAMES.slice(0, 12), 0).map((game, index) => ({
    ...game,
    clocks: game.moves.map((_, ply) => (ply >= 38 && index % 4 > 0 ? 1 : game.initial)),
  }));
  const table = moveTableOf(inventHistory(pool, 150, { factor }, 1).history);
  const slices = slicesOf(table);
  const told = (slice, person, { own = 0.12, opponents = 0.06, ratio = 2, grade = 'blunder' } = {}) => {
    const evidence = {
      own: { value: own },
      opponents: { value: opponents, count: 9 },
      ownElsewhere: 0.05,
      opponentsElsewhere: 0.07,
    };
    return slice.sentence({ grade, ratio, evidence, person, there: slice.there, elsewhere: slice.elsewhere?.(person) });
  };
  const ofKind = (name) => slices.filter(({ kind }) => kind.dimension === name);
  const [[late], [motif]] = ['moveNumber', 'motif'].map(ofKind);
  // The early moves have no slices of their own.
  const firstOfKind = KINDS.map(({ dimension }) =>
    dimension === 'earlyMoves' ? beforeTheCut(late) : ofKind(dimension)[0],
  );
  const [found] = findingsOf(table, [], PEOPLE[0]).findings;
  return [
    ...firstOfKind.map((slice) => [
      sliceIdOf(slice),
      [findingTitle(slice, 'blunder'), ...PEOPLE.map((person) => told(slice, person))],
    ]),
    [
      'Other motifs',
      ofKind('motif')
        .slice(1)
        .map((slice) => told(slice, PEOPLE[0])),
    ],
    ['Other grades', ['inaccuracy', 'mistake', 'error'].map((grade) => told(late, PEOPLE[1], { grade }))],
    ['A weakness, though ahead of the opponents', [told(late, PEOPLE[0], { opponents: 0.13 })]],
    ['A strength', [late, motif].map((slice) => told(slice, PEOPLE[0], { own: 0.02, ratio: 0.4 }))],
    ['Evidence', evidenceText(found)],
    ['Another reason', [found.overlap.summary]],
    [
      'Recency',
      [{ recent: 'faded' }, { recent: 'unknown' }, { absence: { games: 40, color: 'white' } }].map(recencyText),
    ],
  ];
}

function coaching() {
  const mixed = [...repeat(4, hungQueen), ...repeat(2, mated), flagged, levelDraw, won, won];
  const afterHabit = (...later) => proseIn(findPatterns(analysedGames([...repeat(3, hungQueen), ...later])).habits);
  const sound = { moves: '1. e4 d5 2. exd5 1-0', scores: [0, 0, 0, 0] };
  const rated = (WhiteElo, spec) => withTags(spec, { WhiteElo, BlackElo: 1200, TimeControl: '180' });
  const [careless, careful] = [rated(1200, hungQueen), rated(1200, won)];
  const goalAfter = (before, later, waiting = []) => {
    const goals = [{ ...topicAsAim('hanging'), setOn: dayNumber(before.length - 1) }];
    const [{ verdict, summary }] = judgeGoals({ history: { ...historyFrom([...before, ...later]), waiting }, goals });
    return `${verdict}: ${summary}`;
  };
  const usual = repeat(15, careless, careful);
  return withoutRepeats([
    ['Costs', proseIn(findPatterns(analysedGames(mixed)).costs)],
    ["Somebody else's", proseIn(surveyCoaching(playedIn(historyFrom(mixed, false), new Lists())))],
    ['Too few games', [findPatterns(analysedGames(repeat(9, hungQueen))).costs.summary]],
    ['A habit that is current', afterHabit()],
    ['One that is fixed', afterHabit(sound)],
    ['One that is not met', afterHabit(...repeat(12, won))],
    [
      'Goals',
      [
        goalAfter([careless], []),
        goalAfter([careless], [], [0, 5, 6].map(dayNumber)),
        goalAfter(usual, []),
        goalAfter(usual, repeat(30, careful)),
        goalAfter(repeat(5, careless, ...repeat(5, careful)), repeat(30, careless)),
        goalAfter(usual, repeat(30, careless, careful)),
        goalAfter(usual, repeat(9, withTags(careful, { TimeControl: '900+10' }))),
      ],
    ],
    ['Progress', proseIn(coachingOf(historyFrom([...usual, ...usual, ...repeat(30, rated(1260, won))])).progress)],
  ]);
}

function profile() {
  const { missedQueen, soundOpening, wonOnTime, lostOnTime } = SKILL_GAMES;
  const told = (games, isReader = true) => proseIn(profileIn(historyFrom(games, isReader)));
  return withoutRepeats([
    ['The skills', proseIn(SKILLS)],
    ['One game', told([won])],
    ['Level', told(gamesWith(100, [levelDraw]))],
    ['A weakness', told(gamesWith(30, [missedQueen]))],
    ['A strength', told(gamesWith(30, [soundOpening]))],
    ['Winning on the clock', told(gamesWith(40, [wonOnTime, missedQueen], { TimeControl: '60', rating: 1850 }))],
    ["Somebody else's", told(gamesWith(30, [lostOnTime, missedQueen]), false)],
  ]);
}

function grades() {
  const careless = { moves: '1. e4 e5 2. Bc4 Nf6 0-1', scores: [0, 0, 0, -300, -180] };
  const endgame = {
    moves: '50. Kf1 Kf8 51. Kg1 *',
    scores: [0, 0, 0, 0],
    tags: { FEN: '4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 50' },
  };
  const history = historyFrom([...repeat(12, careless), ...repeat(30, levelDraw), endgame]);
  const answerOn = (...asked) => sheetOf(gradesOf(historyFrom(...asked)), 'blunder').answer;
  const tested = {
    status: 'found',
    findings: [{ dimension: 'phase', value: 'endgame', grade: 'blunder' }],
    strengths: [],
  };
  const inOpening = {
    dimension: 'opening',
    grade: 'blunder',
    color: null,
    absence: null,
    counted: { there: { title: 'In the Slav' } },
  };
  const lists = [
    'games',
    'loss/color:white',
    'games/band:51',
    'own-best/phase:endgame',
    'own-error/color:white/opening:No named opening',
    "opponents-mistake/color:white/band:1/opening:Bishop's Opening",
  ];
  return [
    ['Something stands out', sheetOf(gradesOf(history), 'blunder').answer],
    [
      'Nothing does, for somebody else',
      answerOn(repeat(12, { ...careless, scores: [0, 0, 0, 0, 0] }, levelDraw), false),
    ],
    ['No games', answerOn([])],
    [
      'Whether a grade gathers',
      [
        ['blunder', [inOpening]],
        ['blunder', [{ ...inOpening, recent: 'faded' }]],
        ['blunder', []],
        ['mistake', [inOpening]],
        ['best', []],
      ].flatMap(([grade, findings]) =>
        [history, historyFrom([...repeat(80, careless), ...repeat(80, levelDraw)])].map((games) => {
          const sheet = sheetOf(gradesOf(games), grade);
          return Object.values(headlineOf(sheet, answerTo(sheet, { status: 'found', findings }))).join('. ');
        }),
      ),
    ],
    [
      'What is tested',
      ['blunder', 'mistake', 'best'].map((grade) => sheetOf(gradesOf(history), grade, tested).testing),
    ],
    ['Lists', lists.map((id) => `${id}: ${listIn({ history, goals: [], id: `grades/${id}` }).title}`)],
  ];
}

async function practice() {
  // The engine finds every other move level.
  const search = async () => [{ score: { cp: 0 }, line: [] }];
  async function stepsFor(error, theme, isMoment) {
    const { ply, ...analysed } = oneError(error);
    const setting = {
      scale: 'centipawn',
      longest: 3,
      seed: 1,
      search,
      recommended: () => [],
      visitsTo: async () => [],
      chosen: new Chosen(NO_CHOICES),
    };
    const inputs = { ...examine(analysed, ply, null), ...setting, analysed, ply };
    const parts = await cardFor(inputs, { theme, isOwed: true, isMoment });
    const { before } = inputs.facts.played;
    const card = { ...parts, fen: fenOf(before), side: before.turn, game: { gameId: '', ply } };
    const { steps } = showCard(card, { player: { name: 'Ann', isReader: true } }, analysed);
    return [`A card of the kind ${card.kind}`, proseIn(steps)];
  }
  const errorOf = (cause, more) => ({ ...CAUSE_CASES[cause].error, ...more });
  const reasons = (specs, goals = []) =>
    sourcesOf({ history: historyFrom(specs), goals, known: [] }).flatMap(({ leads }) => leads.map(({ why }) => why));
  const missedMate = {
    moves: '30. h3 h6 1-0',
    tags: { FEN: '6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30' },
    scores: [['#1', 'a1a8'], 1500, 1500],
  };
  const sound = { moves: '1. e4 d5 2. exd5 1-0', scores: [0, 0, 0, 0] };
  const attempt = { card: 'a', outcome: 'wrong', day: dayNumber(1), at: `${dayNumber(1)}T12:00:00.000Z` };
  const fen = 'rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
  const attempts = [
    { ...attempt, theme: 'hanging', fen },
    { ...attempt, card: 'b', theme: 'wins', fen: missedMate.tags.FEN },
  ];
  return [
    await stepsFor(errorOf('missedTactic', { scores: [500, 0] })),
    await stepsFor(errorOf('ignoredThreat')),
    await stepsFor(errorOf('movedIntoAttack')),
    await stepsFor(errorOf('lostTime'), 'openings'),
    await stepsFor(errorOf('missedPlan', { scores: [900, 0] }), 'wins'),
    await stepsFor(errorOf('missedPlan')),
    await stepsFor(errorOf('ignoredThreat'), 'clock', true),
    ['The built-in lessons', Object.values(TEACHINGS).map(({ name, sentences }) => `${name}. ${sentences.join(' ')}`)],
    [
      'Why a card is asked',
      [
        ...reasons([missedMate]),
        ...reasons(repeat(3, hungQueen)),
        ...reasons([hungQueen, mated, ...repeat(8, sound)], [{ id: 'kingSafety' }]),
        { code: 'weakness', id: 'threats' },
        ...['warmUp', 'sameIdea', 'pace', 'moments'].map((code) => ({ code })),
        ...['idea', 'ending'].flatMap((code) => [0, 4].map((cases) => ({ code, cases }))),
        { code: 'due', last: attempt, met: 3, right: 2 },
        { code: 'due', last: { ...attempt, outcome: 'hinted' }, met: 1, right: 0 },
        ...[{ code: 'forgotten', playedAt: dayNumber(1), san: 'Nf3' }, { code: 'due' }, { code: 'new' }, undefined].map(
          (need) => ({ code: 'repertoire', need }),
        ),
      ].map((why) => whyInWords(why, PEOPLE[0])),
    ],
    [
      'The record',
      proseIn(
        practiceRecordOf({ history: historyFrom([hungQueen, hungQueen, sound, hungQueen, won, sound]), attempts }),
      ),
    ],
  ];
}

const VIEW = { player: whose('Ann'), filter: {}, scale: 'centipawn' };
const playedBy = (white, specs) => specs.map((spec) => ({ ...spec, white }));

async function openings() {
  const sound = { moves: '1. e4 d5 2. exd5 1-0', scores: [0, 0, [0, 'e4d5'], 0] };
  const slip = { moves: '1. d4 d5 2. h4 1-0', scores: [0, 0, [0, 'c2c4'], -60] };
  const session = await libraryOf([
    ...playedBy('Ann', [hungQueen, slip, hungQueen, slip, sound]),
    ...playedBy('Ben', [hungQueen, hungQueen, won]),
    ...repeat(4, { ...sound, black: 'Ann' }),
    { white: 'Ann', black: 'Ben', moves: '1. d4 f5 0-1' },
  ]);
  const view = { ...VIEW, filter: { color: 'white' } };
  const tree = await loadTree(session, view);
  const preparation = await prepareFor(session, { ...VIEW, opponent: whose('Ben') });
  return [
    ['The tree', proseIn(await openingsAt(session, view, tree, 'e4 d5 Qg4'))],
    ['As PGN', linesOf(openingsPgn(view, tree, 'e4 d5').split('\n\n')[1])],
    ['Preparing', linesOfPage(await preparationHtml(session, preparation))],
    ['Leaks', await leaks()],
    ['A repertoire', await repertoire()],
  ];
}

async function leaks() {
  const game = (moves, cp) => ({ white: 'Ann', moves, scores: [0, 0, 0, 0, cp] });
  const others = [game('d4 d5 c4 e6 1-0', 0), game('e4 c5 c3 d5 0-1', 0), game('e4 e6 d4 d5 0-1', -300)];
  const session = await libraryOf([...repeat(20, others[0], ...others), ...playedBy('Ann', repeat(2, hungQueen))]);
  return (await leaksIn(session, VIEW)).leaks.map((leak) => `${leak.title}. ${lostInWords(leak)}. ${leak.summary}`);
}

async function repertoire() {
  const game = (moves) => ({ white: 'Ann', moves, scores: moves.split(' ').map(() => 0) });
  const [open, ...french] = ['e4 e5 Nf3 1-0', 'e4 e6 d4 0-1', 'e4 e6 d3 1-0'].map(game);
  const session = await libraryOf([...repeat(3, ...french), ...repeat(8, open), ...repeat(2, game('e4 e5 Bc4 0-1'))]);
  await proposeRepertoire(session, VIEW, {}, undefined);
  const told = (moves) => gameInRepertoire(session, { ...VIEW, isReader: true }, gameOf(moves), 'white');
  const { cards } = await practise(forPractice(session), VIEW, { repertoire: 'white' });
  const suggested = (loss, fit) => suggestionInWords({ loss, fit, peers: { games: loss, score: 0.55 } }, PEOPLE[0]);
  return [
    ...linesOf(repertoireText(await repertoireReport(session, VIEW))),
    ...(await Promise.all(['d4', 'e4 c5', 'e4 e5 Nf3 Nc6'].map(told))).map(({ summary }) => summary),
    ...cards.flatMap(({ steps }) => steps.map(({ prompt }) => prompt)).sort(),
    ...[suggested(0, 'transposes'), suggested(20, 'played'), suggested(10, 'familiar')],
    ...[priceInWords({ label: 'best', loss: 0 }), priceInWords({ label: 'mistake', loss: 112 })],
    ...[null, { games: 120, from: 1100, below: 1400 }].map((counted) => peersInWords({ counted }, 1200)),
  ];
}

async function documents() {
  const session = await libraryOf(
    playedBy('Ann', [...repeat(4, hungQueen, hungQueen, hungQueen, mated, flagged), ...repeat(30, won)]),
  );
  const proposals = goalsText(await goalsOf(session, VIEW));
  const report = async (view) => linesOfPage(await reportHtml(session, { ...VIEW, ...view }));
  const reports = [
    ['The report', await report({})],
    ['For three losses', await report({ filter: { until: dayNumber(2) } })],
    ['For twelve wins', await report({ filter: { last: 12 } })],
    ["On Lichess's scale", await report({ scale: 'lichess' })],
  ];
  await addGoals(session, VIEW, ['clock', 'trades', 'hanging', 'kingSafety'], dayNumber(19));
  const game = gameOf('1. f3!? e5 2. g4 Qh4# 0-1');
  const analysis = analysisOf([[20, 'e2e4 e7e5'], [-70, 'e7e5'], [-70, 'b1c3'], ['#-1', 'd8h4'], null]);
  const chapter = (fen, solution, played) =>
    studyOf([{ name: 'A', tags: {}, fen, task: [], solution, played }]).split('\n\n')[1];
  return [
    ...withoutRepeats([
      ...reports,
      ['With four goals', await report({})],
      ['Home', proseIn(await homeOf(session, VIEW))],
    ]),
    ['pawnprint patterns', linesOf(patternsText(await findStoredPatterns(session, VIEW)))],
    ['pawnprint profile', linesOf(profileText(await wholeProfileOf(await sourcesIn(session, VIEW)), true))],
    ['pawnprint goals', linesOf(proposals)],
    ['pawnprint review', linesOf(reviewText(reviewGame(game, analysis, 'centipawn')))],
    [
      'With the model',
      [0.02, 0.1, 0.3, 0.7, 0.97].flatMap((chance) => {
        const human = { level: 1200, likeliest: 'e4', played: chance, best: chance, sound: chance };
        const { moves } = reviewGame({ ...game, bookPlies: 0 }, analysis, 'centipawn', undefined, () => human);
        const you = sideAsPerson('white', 'white');
        const natural = moves.slice(1, 3).map((move) => howNatural(move, you));
        return [howFindable(chance, null, you), howFindable(chance, 'Nf5', you), ...natural, moves[1].praise].filter(
          Boolean,
        );
      }),
    ],
    ['Annotated PGN', linesOf(annotatedPgn(game, analysis, 'centipawn').split('\n\n')[1])],
    [
      "A study with Black's mate in one",
      linesOf(chapter('r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1', ['a8a1'], { san: 'Ra2', uci: 'a8a2', label: 'best' })),
    ],
  ];
}

const PARTS = {
  explanations,
  motifs,
  advice,
  stories,
  findings,
  coaching,
  profile,
  grades,
  practice,
  openings,
  documents,

  notices: everyNotice,
};

test('the sentences are those on record', async () => {
  const lines = [];
  for (const [part, make] of Object.entries(PARTS)) {
    lines.push(`# ${part}`, '');
    for (const [name, texts] of await make()) {
      expect(texts, name).not.toEqual([]);
      lines.push(name, ...[...new Set(texts)].map((text) => `  ${text}`), '');
    }
  }
  const text = lines.join('\n');
  expect(text.match(/.*(?:undefined|NaN|\bnull$|\[object).*/gm)).toBeNull();
  await expect(text).toMatchFileSnapshot('wording.txt');
});
