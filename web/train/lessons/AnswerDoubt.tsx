import { useQuery } from '@tanstack/react-query';
import { api, post } from '../../shell/api.ts';

/** Says so where the engine thinks that a star's own answer is an error. */
export function AnswerDoubt({ fen, move }: { fen: string; move: string }) {
  const { data } = useQuery({
    queryKey: ['doubt', fen, move],
    queryFn: () => post(api.stars.check, { json: { fen, move } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    data?.doubt && (
      <p className="mistake" role="status">
        {data.doubt}
      </p>
    )
  );
}
