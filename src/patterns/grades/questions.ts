// The three questions that the product exists for: does a grade gather in an opening, as a colour, or past a move?

import { type Person, personOf } from '../../explain/person.ts';
import { capitalise, count, plural, uncapitalise } from '../../wording.ts';
import type { Finding } from '../findings/findings.ts';
import { LEAST_GAMES } from '../findings/search.ts';
import { currentFirst, isPast } from '../findings/words.ts';
import { GRADE_WORDS, isGood, type ShownGrade } from '../grade.ts';
import { NO_OPENING } from './areas.ts';
import { isAbout, type Tested } from './marks.ts';
import { COMMON_GAMES, type SheetRow } from './rows.ts';
import { rateInWords, type Sheet } from './sheet.ts';

const QUESTIONS = ['opening', 'color', 'moveNumber'] as const;
type Question = (typeof QUESTIONS)[number];

const QUESTION_OF: Partial<Record<Finding['dimension'], Question>> = {
  opening: 'opening',
  color: 'color',
  moveNumber: 'moveNumber',
  earlyMoves: 'moveNumber',
};

const questionOf = ({ dimension }: Pick<Finding, 'dimension'>): Question | undefined => QUESTION_OF[dimension];

/** One about all errors together bears on each kind of them, and the other way round. */
const bearsOn = (finding: Pick<Finding, 'grade'>, grade: ShownGrade): boolean =>
  !isGood(grade) && (finding.grade === grade || finding.grade === 'error' || grade === 'error');

/** One cause gives one finding, so a weakness may stand in for another that would have answered a question. */
function mayStandFor(finding: Finding, question: Question): boolean {
  if (questionOf(finding) === question) return true;
  if (question === 'color') return finding.dimension === 'opening' && finding.color !== null;
  return question === 'moveNumber' && (finding.dimension === 'phase' || finding.dimension === 'clock');
}

/**
 * `past` has faded or no longer comes up. `unsure` may lie behind another finding. `alone` is for games that have one
 * opening, colour or band of moves.
 */
export type Gathers = 'gathers' | 'past' | 'even' | 'unsure' | 'alone' | 'untested';

export interface GradeAnswer {
  /** The weaknesses that answer a question with yes. Those that still hold come first. */
  findings: Finding[];
  verdicts: Record<Question, Gathers>;
}

export function answerTo(sheet: Sheet, report: Pick<Tested, 'status'> & { findings: readonly Finding[] }): GradeAnswer {
  const findings = currentFirst(report.findings.filter((each) => questionOf(each) && bearsOn(each, sheet.grade)));
  const isTested = !isGood(sheet.grade) && report.status !== 'tooFewGames';
  function verdictOn(question: Question, rows: readonly SheetRow[]): Gathers {
    const first = findings.find((each) => questionOf(each) === question);
    if (first) return isPast(first) ? 'past' : 'gathers';
    if (new Set(rows.map(({ name }) => name)).size < 2) return 'alone';
    if (!isTested) return 'untested';
    return report.findings.some((each) => mayStandFor(each, question)) ? 'unsure' : 'even';
  }
  return {
    findings,
    verdicts: {
      opening: verdictOn('opening', sheet.openings),
      color: verdictOn('color', sheet.colors),
      moveNumber: verdictOn('moveNumber', sheet.moveNumbers),
    },
  };
}

const MOST_CHARTED = 6;

/** The most played openings, and any that a finding names, with the highest rate first. */
export function chartedOpenings({ openings }: Sheet, { findings }: GradeAnswer): SheetRow[] {
  const named = openings.filter(({ name, own }) => name !== NO_OPENING && own.moves > 0);
  const common = named.filter(({ games }) => games.count >= COMMON_GAMES);
  const pool = (common.length > 1 ? common : named).slice(0, MOST_CHARTED);
  return named
    .filter((row) => pool.includes(row) || (!row.isThin && findings.some((each) => isAbout(each, row.area))))
    .sort((a, b) => (b.own.rate ?? 0) - (a.own.rate ?? 0));
}

const WHERE = { opening: 'in any opening', color: 'with one colour' };

/** Everybody errs more in the middle of a game, as the chart shows, so a move number is held against the opponents. */
function evenInWords(even: readonly Question[], { you, own }: Person): string[] {
  const places = even.flatMap((question) => (question === 'moveNumber' ? [] : WHERE[question]));
  return [
    ...(places.length > 0 ? [`They do not stand out ${places.join(' or ')}.`] : []),
    ...(even.includes('moveNumber')
      ? [`No stage of the game is clearly worse for ${you} than for ${own} opponents.`]
      : []),
  ];
}

/** With fewer, only a large pattern would show. */
const FEW_GAMES = 150;

function whatNothingMeans(even: readonly Question[], games: number, { your }: Person): string {
  if (games < FEW_GAMES) return `In ${count(games, 'game')} only a large pattern would show, so look again later.`;
  const openings = even.includes('opening') ? `Nothing here says to change ${your} openings. ` : '';
  return `${openings}Work on why they happen instead.`;
}

export function headlineOf(sheet: Sheet, { findings: [first], verdicts }: GradeAnswer) {
  const [person, { grade, overall }] = [personOf(sheet), sheet];
  const what = (of: ShownGrade) => plural(GRADE_WORDS[of].noun);
  const even = QUESTIONS.filter((question) => verdicts[question] === 'even');
  const noPattern = evenInWords(even, person).join(' ');
  if (first) {
    const where = uncapitalise(first.counted.there.title);
    return {
      headline: `${person.Your} ${what(first.grade)} ${isPast(first) ? 'used to gather' : 'gather'} ${where}`,
      meaning: noPattern,
    };
  }
  if (Object.values(verdicts).includes('unsure'))
    return {
      headline: `${person.Your} ${what(grade)} show no pattern of their own`,
      meaning: `${noPattern} Another pattern, further down this page, may take in some of them.`.trim(),
    };
  if (even.length > 0)
    return {
      headline: `${person.Your} ${what(grade)} show no clear pattern`,
      meaning: `${noPattern} ${whatNothingMeans(even, overall.games.count, person)}`,
    };
  return {
    headline: `${person.You} ${GRADE_WORDS[grade].did} on ${rateInWords(overall.own)} of ${person.own} moves`,
    meaning: isGood(grade)
      ? `The charts show where ${what(grade)} come most often. Only errors are checked for a real pattern, so a small difference here may be luck.`
      : overall.games.count < LEAST_GAMES
        ? `It takes ${LEAST_GAMES} analysed games to tell a pattern from luck. Look again when there are more.`
        : `${capitalise(what(grade))} in these games have nothing to be compared with. Take a filter off.`,
  };
}
