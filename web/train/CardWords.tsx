import { at } from '../../src/at.ts';
import { sanOf } from '../../src/chess/notation.ts';
import { fenOf, startPosition } from '../../src/chess/position.ts';
import { pliesOf } from '../../src/explain/ply.ts';
import { deedInWords } from '../../src/explain/words/praise.ts';
import { lineInWords } from '../../src/openings/words.ts';
import { isMoveStep } from '../../src/practice/card.ts';
import { positionOf } from '../../src/practice/search.ts';
import { KIND_TITLES, type ShownCard } from '../../src/practice/words/cards.ts';
import { listOf } from '../../src/wording.ts';
import { sansOf } from '../openings/line.ts';
import { hintFor } from '../shared/board/hint.ts';
import { Countdown, type Timing } from './Countdown.tsx';
import { type CardState, isOver } from './card-state.ts';
import { showsWay } from './scene.ts';

interface Props {
  card: ShownCard;
  state: CardState;
}

const MARKS = { right: ['best', '✓ '], aside: ['inaccuracy', ''], wrong: ['blunder', '✗ '] } as const;

const SOLVED = { right: 'Solved', hinted: 'Solved with a hint', wrong: 'Solved, after a slip', skipped: 'Solved' };

const LINE_DONE = {
  right: '✓ Every move right',
  hinted: 'Line finished, with a hint',
  wrong: 'Line finished',
  skipped: 'Line finished',
};

const isPlayedOut = ({ kind }: ShownCard): boolean => kind === 'playOut' || kind === 'endgame';

function Heading({ card, state }: Props) {
  const [{ phase, said, outcome = 'right' }, missed] = [state, missedIn(card, state)];
  if (phase === 'judging')
    return (
      <h2 className="waiting">{isPlayedOut(card) ? 'Your opponent is thinking…' : 'Checking with the engine…'}</h2>
    );
  if (phase === 'shown' && !said) return <h2>The answer</h2>;
  if (phase === 'solved' && card.kind === 'recall')
    return (
      <h2 className={outcome === 'right' ? 'best' : undefined}>
        {missed.length > 0 ? `Line finished. You missed ${listOf(missed)}` : LINE_DONE[outcome]}
      </h2>
    );
  if (phase === 'solved')
    return (
      <h2 className="best">
        ✓ {SOLVED[outcome]}: {said?.heading}
      </h2>
    );
  if (!said?.heading)
    return (
      <h2>
        <i className={`side ${card.side}`} />
        {KIND_TITLES[card.kind]}
      </h2>
    );
  const [className, mark] = MARKS[said.verdict];
  return (
    <h2 className={className}>
      {mark}
      {said.heading}
    </h2>
  );
}

/** The moves of a repertoire's line that were not found at the first try. */
function missedIn({ steps }: ShownCard, { recalls = [] }: CardState): string[] {
  return steps.flatMap((step, index) =>
    step.ask === 'recall' && recalls[index] === 'wrong'
      ? lineInWords(sansOf([...step.moves, at(step.answers, 0)]), step.moves.length)
      : [],
  );
}

/** The verdict and the question. They stay above the board on a phone. */
export function CardQuestion({ card, state, timing }: Props & { timing: Timing }) {
  const { phase, steps } = state;
  // After a wrong move, "still winning" or "keep going" would contradict the verdict.
  const isFirst = steps.length === card.steps.length && !isPlayedOut(card);
  const isAsked = phase === 'asking' || phase === 'judging' || (phase === 'wrong' && isFirst);
  const step = at(steps, 0);
  const seconds = step.ask === 'quick' ? step.seconds : undefined;
  const wholeLine = card.kind === 'recall' && lineInWords(sansOf([...at(steps, 0).moves, ...card.best]));
  return (
    <div className="question" role="status">
      {seconds !== undefined && timing.used !== undefined && <Countdown seconds={seconds} used={timing.used} />}
      <Heading card={card} state={state} />
      {isAsked ? (
        <p>
          {step.prompt}
          {timing.isWaiting && ` You have ${seconds} seconds.`}
        </p>
      ) : (
        isOver(state) && <p className="quiet">{card.game?.caption ?? wholeLine}</p>
      )}
      {phase === 'paused' && card.kind === 'threat' && (
        <p>{state.said?.text ? '' : 'That is the threat. '}Now go back to the real position.</p>
      )}
    </div>
  );
}

function helpOf({ card, state }: Props): string | undefined {
  const { phase, isHintShown } = state;
  const step = at(state.steps, 0);
  if (phase !== 'asking' || !isMoveStep(step)) return undefined;
  const [position, answer] = [positionOf(step), at(step.answers, 0)];
  if (showsWay(card, state)) return `Play ${sanOf(position, answer)} to go on.`;
  return isHintShown ? hintFor(fenOf(position), answer) : undefined;
}

/** The card's reason is about its own lines. Another right move gets its own, as does a card without one. */
function whyRight({ card, state: { phase, move, steps } }: Props): string | undefined {
  const step = at(steps, 0);
  if (phase !== 'solved' || !move || step.ask === 'keep' || step.ask === 'recall') return undefined;
  if (card.reason && [...card.best, ...card.played, ...(card.pace?.fine ?? [])].includes(move)) return undefined;
  const plies = pliesOf(startPosition(step.fen), [...step.moves, move]);
  return deedInWords(plies.slice(-1), plies.at(-2));
}

/** The reason, once it can be told; and until then why the card was chosen. */
export function Explanation({ card, state }: Props) {
  const [help, deed] = [helpOf({ card, state }), whyRight({ card, state })];
  const said = help && showsWay(card, state) ? '' : state.said?.text;
  const step = at(state.steps, 0);
  // An ending's note is its method, which is wanted during the play.
  const [during, atEnd] =
    card.kind === 'endgame' ? [card.note] : [step.ask === 'recall' && step.recall?.note, card.note];
  const note = !isOver(state) && during;
  return (
    <div className="explanation" role="status">
      {isOver(state) ? (
        <>
          {deed && <p>{deed}</p>}
          {atEnd && (
            <p className="coach-note">
              <b>Note:</b> {atEnd}
            </p>
          )}
          {card.reason && (
            <p>
              {card.played.length > 0 && (
                <b>In the game, {sanOf(positionOf({ fen: card.fen, moves: [] }), at(card.played, 0))}: </b>
              )}
              {card.reason}
            </p>
          )}
        </>
      ) : (
        (said || help) && (
          <p>
            {said} {help && <b>{help}</b>}
          </p>
        )
      )}
      {note && <p className="coach-note">{note}</p>}
      {!said && !help && !note && !isOver(state) && (
        <p className="quiet">
          {/* Or it would seem to judge the move that is asked about. */}
          {card.kind === 'safety' && 'Why this position: '}
          {card.why}
        </p>
      )}
    </div>
  );
}
