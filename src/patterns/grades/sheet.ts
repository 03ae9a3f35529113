// One grade's rows and sentences, the same on every face.
import { at } from '../../at.ts';
import { type Person, personOf } from '../../explain/person.ts';
import { byCount, count, figure, listOf, percent, plural, wholePercent } from '../../wording.ts';
import { GRADE_WORDS, isGood, type ShownGrade } from '../grade.ts';
import { type Area, areaListId, NO_OPENING, nameOf, type Party, placeOf } from './areas.ts';
import type { AreaCounts, CellCounts, Grades } from './counts.ts';
import { againstUsual, cellAgainstOpponents, LEAST_MOVES } from './heat.ts';
import { type FindingMark, findingMarks, marksOn, type Tested } from './marks.ts';
import { COMMON_GAMES, type Figure, type HeatCell, type OpeningRow, type SheetRow } from './rows.ts';

/** All that is told of one grade, on the page, in the terminal and in the report. */
export interface Sheet extends Pick<Grades, 'player' | 'isReader' | 'evaluator' | 'scale'> {
  grade: ShownGrade;
  isMoreGood: boolean;
  answer: string[];
  /** What has been tested and what has not. Null until the findings are there. */
  testing: string | null;
  /** Of every grade. Rows and cells carry the numbers of this grade's. */
  marks: FindingMark[];
  overall: SheetRow;
  colors: SheetRow[];
  openings: OpeningRow[];
  moveNumbers: SheetRow[];
  phases: SheetRow[];
  speeds: SheetRow[];
}

const LEAST_GAMES = 5;

/** Takes one of `counted.grades`. */
export function sheetOf(counted: Grades, grade: ShownGrade, tested?: Tested): Sheet {
  const { player, isReader, evaluator, scale } = counted;
  const [index, marks] = [counted.grades.indexOf(grade), tested ? findingMarks(tested) : []];
  const figureOf = (side: Party, area: Area, count: number, moves: number): Figure => ({
    count,
    moves,
    rate: moves === 0 ? null : count / moves,
    list: areaListId(`${side}-${grade}`, area),
  });
  const rowOf = ({ area, games, outcomes: { win, draw, loss }, ...sides }: AreaCounts): SheetRow => {
    const of = (side: Party) => ({
      ...figureOf(side, area, at(sides[side].counts, index), sides[side].moves),
      interval: at(sides[side].intervals, index),
    });
    return {
      area,
      name: nameOf(area),
      games: { count: games, list: areaListId('games', area) },
      wins: { count: win, list: areaListId('win', area) },
      draws: { count: draw, list: areaListId('draw', area) },
      losses: { count: loss, list: areaListId('loss', area) },
      score: win + draw + loss === 0 ? null : (win + draw / 2) / (win + draw + loss),
      own: of('own'),
      opponents: of('opponents'),
      isThin: games < LEAST_GAMES || sides.own.moves < LEAST_MOVES,
      marks: marksOn(area, grade, marks),
    };
  };
  const cellOf = (opening: Area, cells: readonly CellCounts[], column: SheetRow): HeatCell => {
    const area = { ...opening, ...column.area };
    const counts = cells.find(({ band }) => band === area.band);
    const of = (side: Party) => figureOf(side, area, counts?.[side][index + 1] ?? 0, counts?.[side][0] ?? 0);
    const [own, opponents] = [of('own'), of('opponents')];
    return {
      area,
      own,
      opponents,
      againstUsual: againstUsual(own, column.own),
      againstOpponents: cellAgainstOpponents(own, opponents, column.own),
      marks: marksOn(area, grade, marks),
    };
  };
  const [overall, moveNumbers, openings] = [
    rowOf(counted.overall),
    counted.moveNumbers.map(rowOf),
    counted.openings.map(rowOf),
  ];
  const named = clearestOpening(openings, overall);
  const rows = {
    overall,
    colors: counted.colors.map(rowOf),
    openings: openings.map((row, place) => ({
      ...row,
      cells: moveNumbers.map((column) => cellOf(row.area, at(counted.openings, place).cells, column)),
      isInAnswer: row === named,
    })),
    moveNumbers,
    phases: counted.phases.map(rowOf),
    speeds: counted.speeds.map(rowOf),
  };
  const answer = answerInWords(rows, grade, personOf(counted));
  const testing = testingOf(grade, marks, tested?.status);
  return { player, isReader, evaluator, scale, grade, isMoreGood: isGood(grade), answer, testing, marks, ...rows };
}

export const rateInWords = ({ rate }: { rate: number | null }): string => (rate === null ? '–' : percent(rate));

/** For a heat map, where a decimal of a large rate is only clutter. */
export const shortRate = ({ rate }: { rate: number | null }): string =>
  rate !== null && (rate === 0 || rate >= 0.0995) ? wholePercent(rate) : rateInWords({ rate });

export const resultsShort = ({ wins, draws, losses }: SheetRow): string =>
  `${wins.count}–${draws.count}–${losses.count}`;

/** For a chart, in percent. A thin band's interval would flatten all the others. */
export const movePoints = ({ moveNumbers }: Sheet) =>
  moveNumbers
    .filter(({ isThin, opponents }) => !isThin && opponents.moves > 0)
    .map(({ name, own, opponents }) => ({
      name,
      own: (own.rate ?? 0) * 100,
      opponents: (opponents.rate ?? 0) * 100,
      interval: own.interval.map((rate) => rate * 100),
      opponentsInterval: opponents.interval.map((rate) => rate * 100),
    }));

type Rows = Pick<Sheet, 'overall' | 'colors' | 'openings' | 'moveNumbers'>;

const common = (rows: readonly SheetRow[]) =>
  rows.filter(({ games, isThin }) => games.count >= COMMON_GAMES && !isThin);

/** The row whose interval clears its base by most. The top of a bare ranking would be whichever row is thinnest. */
function clearest(rows: readonly SheetRow[], baseOf: (row: SheetRow) => number): SheetRow | undefined {
  const margin = (row: SheetRow) => row.own.interval[0] / baseOf(row);
  return rows.filter((row) => margin(row) > 1).sort((a, b) => margin(b) - margin(a))[0];
}

const namedAndCommon = (openings: readonly SheetRow[]) => common(openings.filter(({ name }) => name !== NO_OPENING));

/** The opening that the answer names. */
const clearestOpening = (openings: readonly SheetRow[], overall: SheetRow): SheetRow | undefined =>
  clearest(namedAndCommon(openings), () => overall.own.rate ?? 1);

/** Everybody's rate changes with the move number, so a band is held against the opponents. */
function placesInWords({ overall, openings, moveNumbers }: Rows): string[] {
  const opening = clearestOpening(openings, overall);
  const band = clearest(common(moveNumbers), ({ opponents }) => (opponents.moves > 0 ? opponents.interval[1] : 1));
  const places = [
    opening && `above the usual ${placeOf(opening.area)} (${rateInWords(opening.own)})`,
    band &&
      `above the opponents' ${placeOf(band.area)} (${rateInWords(band.own)} against ${rateInWords(band.opponents)})`,
  ].filter(Boolean);
  if (places.length > 0) return [`In these games the rate stood most clearly ${places.join(', and ')}.`];
  if (namedAndCommon(openings).length < 2) return [];
  return ["No common opening stands clearly above the usual rate, and no band of moves clearly above the opponents'."];
}

/** What was counted, with no claim that a difference is more than chance. */
function answerInWords(rows: Rows, grade: ShownGrade, person: Person): string[] {
  const { overall, colors } = rows;
  const { own, opponents } = overall;
  if (own.rate === null) return [`${person.You} ${person.have} no undecided move in these games.`];
  const byColor = colors.filter((row) => row.own.moves > 0);
  const split = listOf(byColor.map((row) => `${rateInWords(row.own)} ${placeOf(row.area)}`));
  const whole = [
    `${person.You} ${GRADE_WORDS[grade].did} on ${rateInWords(own)} of ${person.own} moves`,
    ` (${figure(own.count)} of ${figure(own.moves)})${byColor.length > 1 ? `: ${split}` : ''}.`,
    opponents.rate === null ? '' : ` For ${person.own} opponents it was ${rateInWords(opponents)}.`,
  ].join('');
  return [whole, ...placesInWords(rows)];
}

function testingOf(grade: ShownGrade, marks: readonly FindingMark[], status?: Tested['status']): string | null {
  const [what, chance] = [plural(GRADE_WORDS[grade].noun), 'and its differences may be chance.'];
  if (isGood(grade)) return `Only errors are tested. All this on ${what} is description, ${chance}`;
  if (status === undefined) return null;
  if (status === 'tooFewGames') return `There are too few games to test. All this is description, ${chance}`;
  const found = marks.filter((mark) => mark.grade === grade).length;
  const about = grade === 'error' ? 'all errors together' : what;
  if (found === 0) return `No tested finding on ${about} is about these rows. All this is description, ${chance}`;
  return `${count(found, 'tested finding')} on ${about} ${byCount(found, 'is', 'are')} marked. The rest is description, ${chance}`;
}
