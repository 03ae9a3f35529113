import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { host } from '#host';
import type { Review } from '../../../src/explain/review.ts';
import { standingAfter } from '../../shared/board/standing.ts';
import { searchOf, useParams } from '../../shell/params.ts';
import { type ReviewLine, stateAt } from './lines.ts';
import { addressOf, askedPly, carriedOver, type Place, placeFrom, withTally } from './place.ts';

/** Browsers refuse an address that changes on every repeat of a held key. */
const LEAST_GAP_MS = 300;

/** The browser's Back goes by key moments, and not by moves. */
const entryOf = (place: Place) => ({
  search: searchOf(addressOf(place)),
  stop: place.walk?.stage === 'finished' ? 'finish' : place.walk?.index,
});

/** Keeps the place in the page's address: at once, unless it has only just changed. */
function useAddress(review: Review, place: Place, onReturn: (place: Place) => void): void {
  const { change } = useParams();
  const { search, stop } = entryOf(place);
  const written = useRef({ search, stop, at: Number.NEGATIVE_INFINITY });
  /** A place that is waiting its turn. Back must return to it, so it is written before the next key moment is. */
  const waiting = useRef<Place>(null);
  const hold = useEffectEvent(() => {
    waiting.current = place;
  });
  const write = useEffectEvent(() => {
    const replace = stop === written.current.stop;
    if (waiting.current && !replace) change(addressOf(waiting.current));
    waiting.current = null;
    written.current = { search, stop, at: performance.now() };
    change(addressOf(place), { replace });
  });
  useEffect(() => {
    if (search === written.current.search) {
      waiting.current = null;
      return;
    }
    const wait = written.current.at + LEAST_GAP_MS - performance.now();
    if (wait <= 0 || stop !== written.current.stop) return write();
    hold();
    const timer = setTimeout(() => write(), wait);
    return () => clearTimeout(timer);
  }, [search, stop]);

  const read = useEffectEvent(() => {
    const returned = placeFrom(Object.fromEntries(new URLSearchParams(host.here().search)), review);
    written.current = { ...written.current, ...entryOf(returned) };
    onReturn(returned);
  });
  useEffect(() => {
    const listener = () => read();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);
}

/** Long enough to see a move and the arrow of the next. */
const PLAY_STEP_MS = 900;

export type Cursor = ReturnType<typeof useCursor>;

/** Where the player is in a review, and every way of moving from there. */
export function useCursor(review: Review) {
  const { params } = useParams();
  const [state, setState] = useState(() => ({ review, place: placeFrom(params, review), isPlaying: false }));
  const place = carriedOver(state.place, state.review, review);

  const { ply, line, walk } = place;
  const { moves } = review;
  const asked = askedPly(review, place);
  const go = (next: Place, isPlaying = false) => setState({ review, place: withTally(review, place, next), isPlaying });
  // An earlier address does not know of the tries since.
  useAddress(review, place, go);
  const enter = (next: ReviewLine | undefined, isPlaying = false) => go({ ...place, line: next }, isPlaying);
  function goTo(target: number) {
    // A look at the moves that led to a task does not leave it.
    if (walk && asked !== undefined && target <= asked) return go({ ply: target, walk: { ...walk, wrong: undefined } });
    go({
      ply: Math.max(0, Math.min(moves.length, target)),
      walk: walk && walk.stage !== 'finished' && target > 0 ? { index: walk.index, stage: 'away' } : undefined,
    });
  }

  const stepLeft = line && line.step < line.moves.length ? line.step : undefined;
  const playingStep = state.isPlaying ? stepLeft : undefined;
  const playOn = useEffectEvent((step: number) => line && enter({ ...line, step }, true));
  useEffect(() => {
    if (playingStep === undefined) return;
    const timer = setTimeout(() => playOn(playingStep + 1), PLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [playingStep]);

  const root = line?.root ?? ply;
  const played = line?.moves.slice(0, line.step) ?? [];
  const gameMove = moves[root - 1];
  const { fen, lastMove = gameMove && { fen: stateAt(review, root - 1).fen, uci: gameMove.uci } } = standingAfter(
    stateAt(review, root).fen,
    played,
  );
  // A line that replaces the move has a position of its own before its first move.
  const firstStep = line && line.kind !== 'own' && root < ply ? 0 : 1;
  const canAdvance = line ? stepLeft !== undefined : ply < (asked ?? moves.length);
  /** The player's own moves from the position on the board, of which `count` are played. */
  const explore = (more: readonly string[], count: number) =>
    enter({ kind: 'own', root, moves: [...played, ...more], step: played.length + count });
  return {
    place,
    fen,
    lastMove,
    /** Every move from the start, so that the engine sees repetitions. */
    history: [...moves.slice(0, root).map((move) => move.uci), ...played],
    go,
    goTo,
    toStory: () => go({ ply: 0 }),
    asked,
    enter,
    explore,
    /** For an answer that comes later, when the player may be somewhere else. */
    revise: (change: (current: Place) => Place) =>
      setState((current) => {
        const from = carriedOver(current.place, current.review, review);
        return { ...current, review, place: withTally(review, from, change(from)) };
      }),
    back: line
      ? () => enter(line.step > firstStep ? { ...line, step: line.step - 1 } : undefined)
      : ply > 0
        ? () => goTo(ply - 1)
        : undefined,
    forward: canAdvance ? () => (line ? enter({ ...line, step: line.step + 1 }) : goTo(ply + 1)) : undefined,
    play(uci: string) {
      if (line && line.moves[line.step] === uci) enter({ ...line, step: line.step + 1 });
      else if (played.length === 0 && uci === moves[root]?.uci) root < ply ? enter(undefined) : goTo(root + 1);
      else explore([uci], 1);
    },
  };
}
