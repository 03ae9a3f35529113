import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useParams as useRouteParams } from 'wouter';
import { isCleared } from '../../../src/explain/checking.ts';
import { personOfSide, type Review } from '../../../src/explain/review.ts';
import { FEW, howFindable, MOST } from '../../../src/explain/words/chances.ts';
import { isError } from '../../../src/grading/labels.ts';
import { sleep } from '../../../src/pause.ts';
import { capitalise, wholePercent } from '../../../src/wording.ts';
import { Fold } from '../../shared/widgets/Fold.tsx';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, refreshAll, untilReachable } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { ChanceChart } from './ChanceChart.tsx';
import { MoveLabel } from './cleared.tsx';
import { isSolving, momentShown } from './place.ts';
import type { Cursor } from './use-cursor.ts';

/** Somebody who steps quickly through a game must not queue a search for every move. */
const LINGER_MS = 150;
/** What people of the mover's level play in place of the move that is talked about, or that a key moment has asked. */
function useLikely(review: Review, { place }: Cursor, isAwaited = false) {
  const { id = '' } = useRouteParams();
  const isHidden = isSolving(place) || place.walk?.stage === 'finished';
  const ply = momentShown(review, place)?.task?.ply ?? place.ply - 1;
  const move = isHidden ? undefined : review.moves[ply];
  const query = { id, ply: String(ply), level: String(move?.human?.level) };
  const { data: likely, error } = useQuery({
    queryKey: ['likely', query, review.effort, review.scale, move?.best],
    async queryFn({ signal }) {
      await sleep(LINGER_MS, signal);
      signal.throwIfAborted();
      return (await api.game.likely.$get({ query }, { init: { signal } })).json();
    },
    // It rests on the better move, and on one core it would hold up the check that finds that.
    enabled: Boolean(move?.human) && !isAwaited,
    staleTime: Infinity,
    retryOnMount: false,
    refetchInterval: untilReachable,
  });
  return move?.human
    ? { ply, move, human: move.human, person: personOfSide(review, move.color), likely, error }
    : undefined;
}

interface Props {
  review: Review;
  cursor: Cursor;
}

/** For the end of the coach's words. Until the search is in, it only takes up its room. */
export function HowFindable({ review, cursor }: Props) {
  const found = useLikely(review, cursor);
  if (!found || found.error || found.move.decided || isCleared(found.move)) return null;
  const { move, human, person, likely } = found;
  const isNotable = move.praise ? human.played < MOST : (likely?.finds ?? 1) < FEW;
  if (!isNotable && !isError(move.label) && !momentShown(review, cursor.place)) return null;
  const named = likely?.found === move.san && !isError(move.label) ? 'this' : (likely?.found ?? null);
  return (
    <b className="findable" style={likely ? undefined : { visibility: 'hidden' }}>
      {' '}
      {capitalise(howFindable(likely?.finds ?? human.sound, named, person))}.
    </b>
  );
}

/** Always of one height, so that stepping through a game moves nothing under it. */
export function People({ review, cursor, isAwaited }: Props & { isAwaited: boolean }) {
  const found = useLikely(review, cursor, isAwaited);
  if (!found) return null;
  const [{ ply, move, human, person, likely, error }, { line }] = [found, cursor.place];
  const onBoard = line?.root === ply && line.step > 0 ? line.moves[0] : move.uci;
  function show(uci: string) {
    const isGame = uci === move.uci && ply < cursor.place.ply;
    cursor.enter(isGame ? undefined : { kind: 'own', root: ply, moves: [uci], step: 1 });
  }
  return (
    <section className="card people" aria-label="How people play here" aria-busy={!likely && !error}>
      <div>
        <h2>Likely at {person.your} level</h2>
        <ul>
          {!likely && !error && <li className="quiet">Checking…</li>}
          {likely?.moves.map(({ san, uci, chance, label }) => (
            <li key={uci}>
              <button type="button" aria-current={uci === onBoard} onClick={() => show(uci)}>
                <span>
                  {san} {uci === move.uci ? <MoveLabel move={move} short /> : <LabelTag label={label} short />}
                </span>
                <b>{wholePercent(chance)}</b>
              </button>
            </li>
          ))}
        </ul>
      </div>
      {likely ? <ChanceChart likely={likely} /> : <ErrorNote error={error} />}
      <Fold name="level" summary={`Level ${human.level} is a Lichess rapid rating`}>
        <p>
          The same player's rating on another site or at another speed can be hundreds of points away. So, once there
          are five games, Pawnprint judges the level by how well recent opponents played.
        </p>
        <p>
          A good move is one that is not an inaccuracy, a mistake or a blunder. Rare moves are not listed. The figures
          are estimates, from a model that learnt from 115,000 games between people.
        </p>
      </Fold>
    </section>
  );
}

/** A review that came without the model asks for it, and is read again. Only a failure is shown. */
export function MissingModel({ review }: { review: Review }) {
  const { player } = useParams();
  const { isSuccess, error } = useQuery({
    queryKey: ['model', player],
    queryFn: async () => (await api.level.$get({ query: { player } })).json(),
    enabled: review.moves.every(({ human }) => !human),
    gcTime: 0,
    refetchInterval: untilReachable,
  });
  useEffect(() => {
    if (isSuccess) refreshAll();
  }, [isSuccess]);
  return <ErrorNote error={error} />;
}
