// Checks for what is written once and cannot fill in: files, and the terminal's text.

import type { AnalysedGame } from '../../chess/evaluation.ts';
import type { Color } from '../../chess/game.ts';
import type { CheckScope } from '../../choices/formats.ts';
import { uncheckedErrors, uncheckedMoments } from '../../explain/checking.ts';
import { commentaryOn } from '../../explain/commentary.ts';
import type { Viewpoint } from '../../explain/story-input.ts';
import type { Scale } from '../../grading/labels.ts';
import { type Advice, adviceOn, type Example } from '../../history/advice.ts';
import { advisedMoment, advisedMove, exampleIn, type ShownMoment, type ShownMove } from '../../history/moments.ts';
import type { HumanAt } from '../../human/moves.ts';
import type { Session } from '../session.ts';
import { findAnalysed } from './analyses.ts';
import type { Reasons } from './reasons.ts';

interface Telling {
  scale: Scale;
  viewpoint: Viewpoint | undefined;
  humanAt: HumanAt | undefined;
}

/** With all of its errors checked, or its key moments. A check can make way for another key moment, which is checked too. */
export async function withErrorsChecked(
  reasons: Reasons,
  given: AnalysedGame,
  scope: Exclude<CheckScope, 'none'>,
  { scale, viewpoint, humanAt }: Telling,
): Promise<AnalysedGame> {
  const [asked, lacking] = [new Set<number>(), scope === 'all' ? uncheckedErrors : uncheckedMoments];
  for (let analysed = given; ; ) {
    const told = commentaryOn(analysed.game, analysed.analysis, scale, viewpoint, humanAt);
    const plies = lacking(told).filter((ply) => !asked.has(ply));
    if (plies.length === 0) return analysed;
    for (const ply of plies) asked.add(ply);
    analysed = await reasons.checked(analysed, plies);
  }
}

/** Undefined for an example that needs no check, or whose game has gone. */
export type Advise = (example: Example, reader?: Color | null) => Promise<Advice | undefined>;

export const adviserFor =
  ({ library }: Session, reasons: Reasons | undefined): Advise =>
  async ({ gameId, ply, isChecked }, reader = null) => {
    const analysed = reasons && !isChecked ? findAnalysed(library, gameId) : undefined;
    return reasons && analysed && adviceOn(await reasons.checked(analysed, [ply]), ply, reader);
  };

/** Brings examples up to date where they are, side by side. */
export async function checkExamples(
  session: Session,
  reasons: Reasons | undefined,
  examples: readonly (ShownMove | ShownMoment)[],
): Promise<void> {
  const advise = adviserFor(session, reasons);
  async function check(example: ShownMove | ShownMoment): Promise<void> {
    const move = 'move' in example ? exampleIn(example) : example;
    const advice = move && (await advise(move, 'side' in example && example.isReader ? example.side : null));
    if (advice)
      Object.assign(example, 'move' in example ? advisedMoment(example, advice) : advisedMove(example, advice));
  }
  await Promise.all(examples.map(check));
}
