import { at } from '../../src/at.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import type { Timing } from './Countdown.tsx';
import { advanced, type CardState, called, givenUp, hinted, isOver, skipped, takenBack } from './card-state.ts';
import { isGuided, showsWay } from './scene.ts';

interface Props {
  card: ShownCard;
  state: CardState;
  isLast: boolean;
  timing: Timing;
  change(state: CardState, goesOn?: boolean): void;
}

type Action = { name: string; act(): void; isMain?: boolean };

function actionsOf({ card, state, isLast, timing, change }: Props): Action[] {
  const [{ phase, isHintShown }, step] = [state, at(state.steps, 0)];
  const to = (name: string, next: CardState, isMain = false): Action => ({ name, isMain, act: () => change(next) });
  const next = isLast ? 'Finish' : card.kind === 'recall' ? 'Next line' : 'Next';
  const leave = {
    name: isOver(state) ? next : 'Skip',
    act: () => change(skipped(state), true),
  };
  if (isOver(state)) {
    const canPlayOn = phase === 'solved' && state.steps.length > 1;
    return [{ ...leave, isMain: true }, ...(canPlayOn ? [to('Play on', advanced(state))] : [])];
  }
  const giveUp = to(step.ask === 'keep' ? 'Give up' : 'Show answer', givenUp(state));
  if (phase === 'paused') return [to('Continue', advanced(state), true)];
  if (phase === 'wrong')
    return [to(step.ask === 'keep' ? 'Take it back' : 'Try again', takenBack(state), true), giveUp];
  // A move against the clock has stopped it, and stands.
  if (phase === 'judging' && step.ask === 'quick') return [];
  if (phase === 'judging') return [to('Take it back', takenBack(state))];
  if (phase === 'moved') return [];
  if (step.ask === 'safe')
    return [to('Safe', called(state, step, true)), to('Not safe', called(state, step, false)), leave];
  if (step.ask === 'think')
    return [to('Think', called(state, step, true)), to('Just move', called(state, step, false)), leave];
  if (timing.isWaiting) return [{ name: 'Start the clock', act: timing.start, isMain: true }, leave];
  if (timing.used !== undefined) return [];
  if (step.ask === 'recall' && showsWay(card, state)) return [leave];
  return [...(isHintShown ? [] : [to('Hint', hinted(state, isGuided(card, state)))]), giveUp, leave];
}

/** The second click of a double one is let go by, since another button has taken the place by then. */
export const CardActions = (props: Props) => (
  <div className="row card-actions">
    {actionsOf(props).map(({ name, act, isMain }) => (
      <button
        type="button"
        key={name}
        className={isMain ? 'primary' : undefined}
        onClick={({ detail }) => detail < 2 && act()}
      >
        {name}
      </button>
    ))}
  </div>
);
