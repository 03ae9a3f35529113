import { ERROR_LABELS, isError, LABEL_RULES, LABELS, type Label, labelsOn, type Scale } from '../grading/labels.ts';
import { FIRST_ERROR } from '../history/digest-moves.ts';

/** Each error label, and all three together. */
export const GRADES = [...ERROR_LABELS, 'error'] as const;
export type Grade = (typeof GRADES)[number];

/** The five labels, and the three errors together. */
export type ShownGrade = Label | 'error';

export const gradesOn = (scale: Scale): ShownGrade[] => [...labelsOn(scale), 'error'];

/** More of a good grade is better. Findings are never about one. */
export const isGood = (grade: ShownGrade): boolean => grade !== 'error' && !isError(grade);

/** Takes a label's index in `LABELS`. */
export const hasGrade = (label: number, grade: ShownGrade): boolean =>
  grade === 'error' ? label >= FIRST_ERROR : LABELS[label] === grade;

/** The verbs are in the past, which reads the same of "you" and of a name. */
export const GRADE_WORDS: Record<ShownGrade, { name: string; noun: string; did: string }> = {
  best: { name: 'Best', noun: 'best move', did: 'played the best move' },
  excellent: { name: 'Excellent', noun: 'excellent move', did: 'played an excellent move' },
  inaccuracy: { name: 'Inaccuracy', noun: 'inaccuracy', did: 'played an inaccuracy' },
  mistake: { name: 'Mistake', noun: 'mistake', did: 'made a mistake' },
  blunder: { name: 'Blunder', noun: 'blunder', did: 'blundered' },
  error: { name: 'All errors', noun: 'error', did: 'went wrong' },
};

export const gradeSymbol = (grade: ShownGrade): string => (grade === 'error' ? 'All' : LABEL_RULES[grade].symbol);

export const ONLY_ERRORS = "Lichess's scale labels only inaccuracies, mistakes and blunders.";

export const RATES_NOTICE =
  'Rates are per undecided move, as in findings: a move is left out when one side is five pawns ahead both before and after it.';
