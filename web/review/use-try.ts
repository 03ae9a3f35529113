import { useMutation } from '@tanstack/react-query';
import type { Review } from '../../src/explain/review.ts';
import { api, post } from '../shell/api.ts';
import { answerTo, type Place } from './place.ts';
import type { Cursor } from './use-cursor.ts';

export type Try = ReturnType<typeof useTry>;

/** The player's move at a key moment: it goes on the board at once, and the engine's verdict follows. */
export function useTry(id: string, review: Review, cursor: Cursor) {
  const { ply, line } = cursor.place;
  const trial = useMutation({
    mutationFn: (asked: { ply: number; move: string }) => post(api.game.try, { json: { id, ...asked } }),
  });
  function play(move: string) {
    const tried = { kind: 'try', root: ply, moves: [move], step: 1 } as const;
    const ifStillThere = (change: (place: Place) => Place) =>
      cursor.revise((place) => (place.line === tried ? change(place) : place));
    cursor.enter(tried);
    trial.mutate(
      { ply, move },
      {
        onSuccess: ({ isRight, refutation }) =>
          ifStillThere((place) =>
            isRight && place.walk
              ? answerTo(review, place.walk.index, move)
              : { ...place, line: { ...tried, moves: [move, ...refutation.uci] } },
          ),
        onError: () => ifStillThere((place) => ({ ...place, line: undefined })),
      },
    );
  }
  const { data, variables, error } = trial;
  const isAboutHere = variables?.ply === (line?.root ?? ply);
  return {
    play,
    /** Of the first move of the line on the board. */
    verdict: isAboutHere && variables.move === line?.moves[0] ? data : undefined,
    error: isAboutHere ? error : null,
  };
}
