import { count, figure, listOf, plural } from '../../wording.ts';
import type { Person } from '../person.ts';
import { NO_OPENING, placeOf } from './areas.ts';
import { rateInWords } from './figures.ts';
import { GRADE_WORDS, isGood, type ShownGrade } from './grade.ts';
import type { Mark, Tested } from './marks.ts';
import { COMMON_GAMES } from './order.ts';
import type { Sheet, SheetRow } from './sheet.ts';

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
export const clearestOpening = (openings: readonly SheetRow[], overall: SheetRow): SheetRow | undefined =>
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
export function answerOf(rows: Rows, grade: ShownGrade, person: Person): string[] {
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

export function testingOf(grade: ShownGrade, marks: readonly Mark[], status?: Tested['status']): string | null {
  const [what, chance] = [plural(GRADE_WORDS[grade].noun), 'and its differences may be chance.'];
  if (isGood(grade)) return `Only errors are tested. All this on ${what} is description, ${chance}`;
  if (status === undefined) return null;
  if (status === 'tooFewGames') return `There are too few games to test. All this is description, ${chance}`;
  const found = marks.filter((mark) => mark.grade === grade).length;
  const about = grade === 'error' ? 'all errors together' : what;
  if (found === 0) return `No tested finding on ${about} is about these rows. All this is description, ${chance}`;
  return `${count(found, 'tested finding')} on ${about} ${found === 1 ? 'is' : 'are'} marked. The rest is description, ${chance}`;
}
