import { useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { Results, ShownSession } from '../../src/api/replies.ts';
import { lineInWords } from '../../src/openings/words.ts';
import { type CardOutcome, isOwnError } from '../../src/practice/card.ts';
import { isTheme, themeTitle } from '../../src/practice/themes.ts';
import type { ShownCard } from '../../src/practice/words/cards.ts';
import { TEACHINGS } from '../../src/practice/words/lessons.ts';
import { count, listOf } from '../../src/wording.ts';
import { endOf, sansOf } from '../openings/line.ts';
import { editPath } from '../openings/links.tsx';
import { Board } from '../shared/board/Board.tsx';
import { arrow } from '../shared/board/shapes.ts';
import { outcomesInWords } from '../shared/coaching/tally.ts';
import { Download } from '../shared/widgets/Download.tsx';
import { api } from '../shell/api.ts';
import { refsOf, useParams } from '../shell/params.ts';
import { OUTCOME_WORDS } from './FinishLine.tsx';
import { RatingMove } from './RatingMove.tsx';
import { type SessionQuery, useBegin } from './use-session.ts';

interface Props {
  session: ShownSession;
  outcomes: readonly (CardOutcome | null)[];
  results: Results | undefined;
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
  const { fen, side, game, played, best, theme, kind, idea } = card;
  // One that was skipped may be asked yet.
  const shapes = outcome === 'skipped' ? [] : [...arrow('played', played[0]), ...arrow('better', best[0])];
  const shown = (
    <>
      <Board small fen={fen} orientation={side} shapes={shapes} />
      <b className={`outcome ${outcome}`}>{OUTCOME_WORDS[outcome]}</b>
      <span className="quiet">
        {kind === 'fresh' && idea && outcome !== 'skipped'
          ? TEACHINGS[idea].name
          : kind === 'endgame'
            ? 'Endgame course'
            : themeTitle(theme)}
      </span>
    </>
  );
  if (!game) return <div className="thumbnail">{shown}</div>;
  return (
    <Link className="thumbnail" href={to(`/games/${game.gameId}`, { ply: game.ply + 1 })}>
      {shown}
    </Link>
  );
}

/** A longer list says only that much was missed. */
const MOST_NAMED = 3;

export function Summary({ session: { id, cards, passedOver }, outcomes, results: kept, slips, scope }: Props) {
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
  const refs = refsOf(missed.flatMap((card) => (isOwnError(card) && card.game) || []));
  const isRepeat = Boolean(scope.lesson ?? scope.game ?? scope.refs) && cards[0]?.kind !== 'fresh';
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
      {kept?.rating && <RatingMove {...kept.rating} />}
      {kept?.pace && (
        <p>
          The timed moves that were right took {count(Math.max(1, Math.round(kept.pace.seconds)), 'second')} on average.
          {kept.pace.inGames !== null && ` In the games they took ${Math.round(kept.pace.inGames)}.`}
        </p>
      )}
      {passedOver > 0 && (
        <p className="quiet">
          {count(passedOver, 'position')} could not be asked: the game was over or decided there, or a deeper search
          found no error.
        </p>
      )}
      {refs && <p className="quiet">What was missed from the games will be asked again in a later session.</p>}
      <div className="row ways-on">
        <Link className="button primary" href={to('/')}>
          Go to Today
        </Link>
        {refs && !scope.game && (
          <button type="button" onClick={() => begin({ player: scope.player, computers: scope.computers, refs })}>
            Try the missed again
          </button>
        )}
        <button type="button" onClick={() => begin(scope)}>
          {isRepeat ? 'Go through them again' : 'Another session'}
        </button>
      </div>
      <div className="thumbnails">
        {results.map((result, index) =>
          result.card.kind === 'recall' ? (
            <LineResult key={`${result.card.steps.at(-1)?.moves}`} {...result} slip={slips?.[index]} />
          ) : (
            <Result key={result.card.card + result.card.game?.gameId} {...result} />
          ),
        )}
      </div>
      {!scope.lesson && !scope.repertoire && (
        <div className="row">
          <Download file={() => api.practice.study.$get({ query: { sitting: id } })}>
            These positions for a Lichess study
          </Download>
        </div>
      )}
    </section>
  );
}
