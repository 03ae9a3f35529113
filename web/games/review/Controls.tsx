import type { Review } from '../../../src/explain/review.ts';
import { SoundButton } from '../../shared/board/SoundButton.tsx';
import { StepButton } from '../../shared/board/StepButton.tsx';
import { useKeys } from '../../shared/board/use-keys.ts';
import { Icon } from '../../shared/widgets/Icon.tsx';
import type { ErrorSteps } from './error-steps.ts';
import { isSolving } from './place.ts';
import type { Cursor } from './use-cursor.ts';

/** On a phone these two sit beside the reason, and elsewhere among the other controls. */
export const BackAndForward = ({ cursor }: { cursor: Cursor }) => (
  <>
    <StepButton name="Back" shortcut="ArrowLeft" className="step back" act={cursor.back}>
      <Icon name="back" />
    </StepButton>
    <StepButton name="Forward" shortcut="ArrowRight" className="step forward" act={cursor.forward}>
      <Icon name="forward" />
    </StepButton>
  </>
);

interface Props {
  review: Review;
  cursor: Cursor;
  errors: ErrorSteps;
  onFlip: () => void;
}

export function Controls({ review, cursor, errors, onFlip }: Props) {
  const toEnd = isSolving(cursor.place) ? undefined : () => cursor.goTo(review.moves.length);
  useKeys({
    Home: cursor.toStory,
    ArrowLeft: cursor.back,
    ArrowRight: cursor.forward,
    End: toEnd,
    Escape: () => cursor.enter(undefined),
    p: errors.previous,
    n: errors.next,
    f: onFlip,
  });
  return (
    <div className="controls">
      <StepButton name="Start" shortcut="Home" act={cursor.toStory}>
        <Icon name="start" />
      </StepButton>
      <BackAndForward cursor={cursor} />
      <StepButton name="End" shortcut="End" act={toEnd}>
        <Icon name="end" />
      </StepButton>
      <StepButton name="Previous error" shortcut="P" act={errors.previous}>
        ‹ <b className="blunder">?</b>
      </StepButton>
      <StepButton name="Next error" shortcut="N" act={errors.next}>
        <b className="blunder">?</b> ›
      </StepButton>
      <StepButton name="Flip" shortcut="F" act={onFlip}>
        <Icon name="flip" />
      </StepButton>
      <SoundButton />
    </div>
  );
}
