export const LABELS = ['best', 'excellent', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Label = (typeof LABELS)[number];

export const ERROR_LABELS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type ErrorLabel = (typeof ERROR_LABELS)[number];

export const SCALES = ['centipawn', 'lichess'] as const;
export type Scale = (typeof SCALES)[number];

/** Lichess's scale labels only errors; its other moves are `none`. */
export type MoveLabel = Label | 'none';

export const LABEL_RULES: Record<Label, { from: number; penalty: number; symbol: string; meaning: string }> = {
  best: { from: 0, penalty: 0, symbol: '★', meaning: "The engine's choice, or as good" },
  excellent: { from: 10, penalty: 0, symbol: '✓', meaning: 'Gives up too little to matter' },
  inaccuracy: { from: 50, penalty: 25, symbol: '?!', meaning: 'A noticeable slip' },
  mistake: { from: 100, penalty: 60, symbol: '?', meaning: "A pawn's worth: the assessment changes" },
  blunder: { from: 200, penalty: 100, symbol: '??', meaning: 'The likely result changes' },
};

export function labelOf(loss: number): Label {
  if (loss >= LABEL_RULES.blunder.from) return 'blunder';
  if (loss >= LABEL_RULES.mistake.from) return 'mistake';
  if (loss >= LABEL_RULES.inaccuracy.from) return 'inaccuracy';
  return loss >= LABEL_RULES.excellent.from ? 'excellent' : 'best';
}

export const isError = (label: MoveLabel): label is ErrorLabel =>
  label === 'inaccuracy' || label === 'mistake' || label === 'blunder';

/** "an inaccuracy", "a blunder". */
export const labelInWords = (label: MoveLabel): string => `${label === 'inaccuracy' ? 'an' : 'a'} ${label}`;

export const labelsOn = (scale: Scale): readonly Label[] => (scale === 'lichess' ? ERROR_LABELS : LABELS);

export const mean = (values: readonly number[]): number | null =>
  values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;

/** Null for a player with no moves. */
export function accuracyOf(penalties: readonly number[]): number | null {
  const penalty = mean(penalties);
  return penalty === null ? null : 100 - penalty;
}
