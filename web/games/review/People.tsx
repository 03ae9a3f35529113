import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useParams as useRouteParams } from 'wouter';
import { howFindable } from '../../../src/explain/chances.ts';
import type { Person } from '../../../src/explain/person.ts';
import { personOfSide, type Review } from '../../../src/explain/review.ts';
import { isError } from '../../../src/grading/labels.ts';
import { sleep } from '../../../src/pause.ts';
import type { LikelyMoves } from '../../../src/practice/likely-moves.ts';
import { capitalise, wholePercent } from '../../../src/wording.ts';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api, refreshAll, untilReachable } from '../../shell/api.ts';
import { useParams } from '../../shell/params.ts';
import { isSolving, momentShown } from './place.ts';
import type { Cursor } from './use-cursor.ts';

/** Somebody who steps quickly through a game must not queue a search for every move. */
const LINGER_MS = 150;
const CHART = { width: 150, height: 96, top: 14, bottom: 80, left: 4, right: 146 };

function ChanceChart({ likely: { level, finds, byLevel }, person }: { likely: LikelyMoves; person: Person }) {
  const [first, last] = [byLevel[0], byLevel.at(-1)];
  if (!first || !last) return null;
  const x = (each: number) =>
    CHART.left + ((CHART.right - CHART.left) * (each - first.level)) / (last.level - first.level);
  const y = (chance: number) => CHART.bottom - (CHART.bottom - CHART.top) * chance;
  const line = byLevel.map((point) => `${x(point.level)},${y(point.finds)}`).join(' ');
  const words = [first, { level, finds }, last].map((point) => `${wholePercent(point.finds)} at ${point.level}`);
  const isLeft = x(level) < CHART.width / 2;
  return (
    <figure>
      <figcaption>Who finds a good move</figcaption>
      <svg
        viewBox={`0 0 ${CHART.width} ${CHART.height}`}
        role="img"
        aria-label={`A good move is found by ${words.join(', ')}`}
      >
        <rect x={CHART.left} y={CHART.top} width={CHART.right - CHART.left} height={CHART.bottom - CHART.top} />
        <polygon points={`${CHART.left},${CHART.bottom} ${line} ${CHART.right},${CHART.bottom}`} />
        <polyline points={line} />
        <circle cx={x(level)} cy={y(finds)} r={4} />
        <text x={CHART.left} y={10}>
          {wholePercent(first.finds)}
        </text>
        <text x={CHART.right} y={10} textAnchor="end">
          {wholePercent(last.finds)}
        </text>
        <text x={CHART.left} y={93}>
          {first.level}
        </text>
        <text x={CHART.right} y={93} textAnchor="end">
          {last.level}
        </text>
        <text
          className="own"
          x={x(level) + (isLeft ? 2 : -2)}
          y={y(finds) + (finds > 0.5 ? 16 : -9)}
          textAnchor={isLeft ? 'start' : 'end'}
        >
          {person.You}: {level}
        </text>
      </svg>
    </figure>
  );
}

/** What people of the mover's level play in place of the move that is talked about, or that a key moment has asked. */
function useLikely(review: Review, { place }: Cursor) {
  const { id = '' } = useRouteParams();
  const isHidden = isSolving(place) || place.walk?.stage === 'finished';
  const ply = momentShown(review, place)?.task?.ply ?? place.ply - 1;
  const move = isHidden ? undefined : review.moves[ply];
  const query = { id, ply: String(ply), level: String(move?.human?.level) };
  const { data: likely, error } = useQuery({
    queryKey: ['likely', query, review.effort, review.scale],
    async queryFn({ signal }) {
      await sleep(LINGER_MS, signal);
      signal.throwIfAborted();
      return (await api.game.likely.$get({ query }, { init: { signal } })).json();
    },
    enabled: Boolean(move?.human),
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

/** For the end of the coach's words on an error or a praised move. Until the search is in, it only takes up its room. */
export function HowFindable({ review, cursor }: Props) {
  const found = useLikely(review, cursor);
  if (!found || found.error) return null;
  const { move, human, person, likely } = found;
  if (move.decided || !(isError(move.label) || move.praise || momentShown(review, cursor.place))) return null;
  return (
    <b className="findable" style={likely ? undefined : { visibility: 'hidden' }}>
      {' '}
      {capitalise(howFindable(likely?.finds ?? human.sound, likely?.found ?? null, person))}.
    </b>
  );
}

/** Always of one height, so that stepping through a game moves nothing under it. */
export function People({ review, cursor }: Props) {
  const found = useLikely(review, cursor);
  if (!found) return null;
  const { ply, move, person, likely, error } = found;
  function show(uci: string) {
    const isOnBoard = uci === move.uci && ply < cursor.place.ply;
    cursor.enter(isOnBoard ? undefined : { kind: 'own', root: ply, moves: [uci], step: 1 });
  }
  return (
    <section className="card people" aria-label="How people play here" aria-busy={!likely && !error}>
      <ErrorNote error={error} />
      {!error && (
        <div>
          <h2>Played at {person.your} level</h2>
          <ul>
            {likely?.moves.map(({ san, uci, chance, label }) => (
              <li key={uci}>
                <button type="button" aria-current={uci === move.uci} onClick={() => show(uci)}>
                  <span>
                    {san} <LabelTag label={label} short />
                  </span>
                  <b>{wholePercent(chance)}</b>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      {likely && <ChanceChart likely={likely} person={person} />}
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
