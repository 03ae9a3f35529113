import { useMutation } from '@tanstack/react-query';
import type { Review } from '../../../src/explain/review.ts';
import { api, post } from '../../shell/api.ts';
import { type Place, placeOfAnswer } from './place.ts';
import type { Cursor } from './use-cursor.ts';

export type Try = ReturnType<typeof useTry>;

/** The player's move at a key moment goes on the board at once. A wrong one is taken back, ready for the next. */
export function useTry(id: string, review: Review, cursor: Cursor) {
  const { ply, line, walk } = cursor.place;
  const trial = useMutation({
    mutationFn: (asked: { ply: number; move: string }) => post(api.game.try, { json: { id, ...asked } }),
  });
  function play(move: string) {
    const tried = { kind: 'try', root: ply, moves: [move], step: 1 } as const;
    const ifStillThere = (change: (place: Place) => Place) =>
      cursor.revise((place) => (place.line === tried ? change(place) : place));
    cursor.go({ ply, line: tried, walk: walk && { ...walk, wrong: undefined } });
    trial.mutate(
      { ply, move },
      {
        onSuccess: (verdict) =>
          ifStillThere((place) =>
            verdict.isRight && place.walk
              ? placeOfAnswer(review, place.walk.index, move)
              : { ply, walk: place.walk && { ...place.walk, wrong: { uci: move, verdict } } },
          ),
        onError: () => ifStillThere((place) => ({ ...place, line: undefined })),
      },
    );
  }
  const { data, variables, error } = trial;
  const isAboutHere = variables?.ply === (line?.root ?? ply);
  return {
    play,
    /** Of a right move, while it is the last one on the board. */
    label:
      isAboutHere && data?.isRight && line?.step === 1 && variables.move === line.moves[0] ? data.label : undefined,
    error: isAboutHere ? error : null,
  };
}
