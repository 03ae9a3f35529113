import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Openings } from '../../../src/api/replies.ts';
import type { Color } from '../../../src/chess/game.ts';
import { personOf } from '../../../src/explain/person.ts';
import { neighboursInWords, type Price, priceInWords } from '../../../src/openings/repertoire/words.ts';
import { lineInWords, scoreInWords } from '../../../src/openings/words.ts';
import { count } from '../../../src/wording.ts';
import { LabelTag } from '../../shared/widgets/LabelTag.tsx';
import { Question } from '../../shared/widgets/Question.tsx';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { api } from '../../shell/api.ts';
import { useEdit } from './use-edit.ts';

/** From the player's games, or else from the engine. */
function usePrice({ line, lastMove }: Openings): Price | undefined {
  const [{ label = null, loss = null } = {}, moves] = [lastMove ?? undefined, line.join(' ')];
  const { data } = useQuery({
    queryKey: ['price', moves],
    queryFn: async ({ signal }) => (await api.repertoire.price.$get({ query: { moves } }, { init: { signal } })).json(),
    enabled: label === null,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return label === null || loss === null ? data : { label, loss };
}

/** It asks first if more than the one move would go. */
export function RemoveMove({ step, color }: { step: Openings; color: Color }) {
  const [{ edit, isPending, error }, [isAsking, setAsking]] = [useEdit(color), useState(false)];
  const { line, repertoire } = step;
  const move = lineInWords(line, line.length - 1);
  const [remove, ahead] = [() => edit('drop', line), repertoire?.movesAhead ?? 0];
  return (
    <>
      <button
        type="button"
        disabled={isPending}
        onClick={ahead > 0 || repertoire?.note ? () => setAsking(true) : remove}
      >
        Remove {move}
      </button>
      {isAsking && (
        <Question
          question={`Remove ${move} from the repertoire?`}
          detail={`What only this move leads to goes with it: up to ${count(ahead, 'more move')}, and their notes.`}
          onClose={() => setAsking(false)}
        >
          <button type="submit" className="danger" onClick={remove}>
            Remove
          </button>
        </Question>
      )}
      <ErrorNote error={error} />
    </>
  );
}

/** The last move of a step, which is the player's: what it costs, how it scores, and whether it is their choice. */
export function MyMove({ step, color, children }: { step: Openings; color: Color; children?: ReactNode }) {
  const [{ edit, isPending, error }, price, person] = [useEdit(color), usePrice(step), personOf(step)];
  const { line, lastMove, repertoire } = step;
  if (!lastMove) return null;
  const [{ results, gambit }, status] = [lastMove, repertoire?.lastMove];
  const standing = {
    main: `${person.Your} move`,
    second: `${person.Your} second choice`,
    gambit: 'A gambit',
    reply: undefined,
  };
  const record =
    results.score === null
      ? ''
      : `It has scored ${scoreInWords(results)} for ${person.you} in ${count(results.games, 'game')}.`;
  return (
    <>
      <div>
        <p className="row my-move">
          <b>{lineInWords(line, line.length - 1)}</b>
          {price && <LabelTag label={price.label} />}
          {status && <span className={status === 'gambit' ? 'chip' : 'chip good'}>{standing[status]}</span>}
        </p>
        <p className="quiet">
          {price && priceInWords(price)} {record}{' '}
          {status === 'gambit' && `It is named theory (${gambit}), so it is not held against ${person.you}. `}
          {repertoire && neighboursInWords(repertoire)}
        </p>
      </div>
      <div className="row">
        {status !== 'main' && (
          <button type="button" className="primary" disabled={isPending} onClick={() => edit('add', line)}>
            {status === 'second' ? 'Make it the main move' : `This is ${person.isReader ? 'my' : 'their'} move`}
          </button>
        )}
        {status === 'gambit' && (
          <button type="button" disabled={isPending} onClick={() => edit('drop', line)}>
            Not on purpose
          </button>
        )}
        {(status === 'main' || status === 'second') && <RemoveMove step={step} color={color} />}
        {children}
      </div>
      <ErrorNote error={error} />
    </>
  );
}
