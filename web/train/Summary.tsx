import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { ShownSession } from '../../src/api/replies.ts';
import { today } from '../../src/day.ts';
import { lineInWords } from '../../src/openings/words.ts';
import type { CardOutcome } from '../../src/practice/card.ts';
import { isTheme, themeTitle } from '../../src/practice/themes.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import { byCount, count, listOf } from '../../src/wording.ts';
import { endOf, sansOf } from '../openings/line.ts';
import { editPath } from '../openings/links.tsx';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { outcomesInWords } from '../shared/coaching/tally.ts';
import { ErrorNote } from '../shared/widgets/states.tsx';
import { api, useRead } from '../shell/api.ts';
import { refsOf, useParams } from '../shell/params.ts';
import { OUTCOME_WORDS } from './FinishLine.tsx';
import { type SessionQuery, useBegin } from './use-session.ts';

interface Props {
  session: ShownSession;
  outcomes: readonly (CardOutcome | null)[];
  slips: Record<number, number> | undefined;
  scope: SessionQuery;
}

/** A repertoire's line, at the move that was missed or else at its last. */
function LineResult({
  card: { steps, side },
  outcome,
  slip,
}: {
  card: ShownCard;
  outcome: CardOutcome;
  slip?: number;
}) {
  const [{ whose }, step] = [useParams(), steps.at(slip ?? -1)];
  if (step?.ask !== 'recall') return null;
  const line = sansOf([...step.moves, ...step.answers]);
  return (
    <Link className="thumbnail" href={editPath(line, { ...whose, color: side })}>
      <Board small {...endOf(step.moves)} orientation={side} shapes={arrow('better', step.answers[0])} />
      <b className={`outcome ${outcome}`}>{OUTCOME_WORDS[outcome]}</b>
      <span className="quiet">{lineInWords(line)}</span>
    </Link>
  );
}

function Result({ card, outcome }: { card: ShownCard; outcome: CardOutcome }) {
  const { to } = useParams();
  const { fen, side, game, played, best, theme } = card;
  // One that was skipped may be asked yet.
  const shapes = outcome === 'skipped' ? [] : [...arrow('played', played[0]), ...arrow('better', best[0])];
  const shown = (
    <>
      <Board small fen={fen} orientation={side} shapes={shapes} />
      <b className={`outcome ${outcome}`}>{OUTCOME_WORDS[outcome]}</b>
      <span className="quiet">{themeTitle(theme)}</span>
    </>
  );
  if (!game) return <div className="thumbnail">{shown}</div>;
  return (
    <Link className="thumbnail" href={to(`/games/${game.gameId}`, { ply: game.ply + 1 })}>
      {shown}
    </Link>
  );
}

function Comeback({ scope: { player, game }, hasMissed }: Pick<Props, 'scope'> & { hasMissed: boolean }) {
  const deck = useRead(api.practice.today, { query: { player, game, day: today() } }).data;
  if (!deck?.due && !deck?.nextDue) return null;
  return (
    <p className="quiet">
      {deck.due > 0 && `${count(deck.due, 'position')} ${byCount(deck.due, 'is', 'are')} still due. `}
      {hasMissed
        ? 'What was missed will be asked again in a later session.'
        : 'These will be asked again when they are due.'}
    </p>
  );
}

/** A longer list says only that much was missed. */
const MOST_NAMED = 3;

export function Summary({ session: { id, cards, passedOver }, outcomes, slips, scope }: Props) {
  const { to } = useParams();
  const begin = useBegin(id);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const results = cards.map((card, index) => ({ card, outcome: outcomes[index] ?? 'skipped' }));
  const those = (outcome: CardOutcome) =>
    results.filter((result) => result.outcome === outcome).map(({ card }) => card);
  const [missed, tried] = [those('wrong'), cards.length - those('skipped').length];
  const words = outcomesInWords(results.map(({ outcome }) => outcome));
  const themes = [...new Set(missed.flatMap(({ theme }) => (isTheme(theme) ? themeTitle(theme).toLowerCase() : [])))];
  const refs = refsOf(missed.flatMap(({ game, theme }) => (game && theme !== 'lessons' ? game : [])));
  const isRepeat = Boolean(scope.lesson ?? scope.game ?? scope.refs);
  return (
    <section className="card stack summary">
      <h2 ref={heading} tabIndex={-1}>
        {tried > 0 && 'Done: '}
        {words.heading}
      </h2>
      {words.others && (
        <p>
          {words.others}
          {themes.length > 0 && themes.length <= MOST_NAMED && ` To look at again: ${listOf(themes)}.`}
        </p>
      )}
      {passedOver > 0 && (
        <p className="quiet">
          {count(passedOver, 'position')} could not be asked: the game was over or decided there, or a deeper search
          found no error.
        </p>
      )}
      {tried > 0 && !scope.lesson && <Comeback scope={scope} hasMissed={missed.length > 0} />}
      <div className="row ways-on">
        <Link className="button primary" href={to('/')}>
          Go to Today
        </Link>
        {refs && !scope.game && (
          <button
            type="button"
            onClick={() => begin.mutate({ player: scope.player, computers: scope.computers, refs })}
          >
            Try the missed again
          </button>
        )}
        <button type="button" onClick={() => begin.mutate(scope)}>
          {isRepeat ? 'Go through them again' : 'Another session'}
        </button>
      </div>
      <ErrorNote error={begin.error} />
      <div className="thumbnails">
        {results.map((result, index) =>
          result.card.kind === 'recall' ? (
            <LineResult key={`${result.card.steps.at(-1)?.moves}`} {...result} slip={slips?.[index]} />
          ) : (
            <Result key={result.card.card + result.card.game?.gameId} {...result} />
          ),
        )}
      </div>
    </section>
  );
}
