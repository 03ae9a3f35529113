import { LAST_EARLY_MOVE } from '../../chess/phase.ts';
import type { Finding } from '../findings/findings.ts';
import { isPast, recencyText } from '../findings/words.ts';
import type { ShownGrade } from '../grade.ts';
import { type Area, lastMoveOf } from './areas.ts';

type Placed = Pick<Finding, 'dimension' | 'value' | 'color' | 'early'>;
type Found = Placed & Pick<Finding, 'id' | 'grade' | 'summary' | 'recent' | 'absence'>;

/** The part of a report on patterns that marks are made from. */
export interface Tested {
  status: 'found' | 'nothingStandsOut' | 'tooFewGames';
  findings: readonly Found[];
  strengths: readonly Found[];
}

/** A tested finding that is about some rows or cells. */
export interface FindingMark extends Found {
  /** From 1, over all grades, so it is the same on every face. */
  number: number;
  kind: 'weakness' | 'strength';
}

const isOnly = (area: Area, part: keyof Area): boolean => Object.keys(area).every((key) => key === part);

/** A variation marks its family's row. A band or a cell is marked only if all of its moves are within the finding. */
const IS_ABOUT: Partial<Record<Finding['dimension'], (finding: Placed, area: Area) => boolean>> = {
  opening: ({ value, color, early }, area) =>
    String(value).split(/[:,]/)[0] === area.opening &&
    (color === null || color === area.color) &&
    (area.band === undefined || (early && value === area.opening && lastMoveOf(area.band) <= LAST_EARLY_MOVE)),
  color: ({ value }, area) => isOnly(area, 'color') && area.color === value,
  moveNumber: ({ value }, area) => isOnly(area, 'band') && (area.band ?? 0) > Number(value),
  earlyMoves: ({ value }, area) => isOnly(area, 'band') && lastMoveOf(area.band ?? Infinity) <= Number(value),
  phase: ({ value }, area) => area.phase === value,
  timeControl: ({ value }, area) => area.speed === value,
};

export const isAbout = (finding: Placed, area: Area): boolean => IS_ABOUT[finding.dimension]?.(finding, area) ?? false;

/** Findings about the clock, a motif and the like have no row, and are left out. */
export function findingMarks({ findings, strengths }: Tested): FindingMark[] {
  return [...findings, ...strengths]
    .filter(({ dimension }) => dimension in IS_ABOUT)
    .map((found, index) => {
      const { id, dimension, value, color, early, grade, summary, recent, absence } = found;
      const kind = findings.includes(found) ? 'weakness' : 'strength';
      return { number: index + 1, kind, id, dimension, value, color, early, grade, summary, recent, absence };
    });
}

/** The numbers of the marks that a row or a cell carries when one grade is shown. */
export const marksOn = (area: Area, grade: ShownGrade, marks: readonly FindingMark[]): number[] =>
  marks.filter((mark) => mark.grade === grade && isAbout(mark, area)).map(({ number }) => number);

export const markInWords = (mark: FindingMark): string =>
  isPast(mark) ? `${mark.summary} ${recencyText(mark)}.` : mark.summary;
