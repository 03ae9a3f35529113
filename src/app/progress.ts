export interface Progress {
  done: number;
  total: number;
  gamesPerMinute: number | null;
  secondsLeft: number | null;
}

/** Gives the function to call for each finished game. Time left goes by moves, since games differ tenfold in length. */
export function progressMeter(lengths: readonly number[], onProgress: ((progress: Progress) => void) | undefined) {
  const [start, total] = [performance.now(), lengths.length];
  const allPlies = lengths.reduce((sum, length) => sum + length, 0);
  let [done, plies] = [0, 0];
  onProgress?.({ done, total, gamesPerMinute: null, secondsLeft: null });
  return (length: number) => {
    const seconds = (performance.now() - start) / 1000;
    done++;
    plies += length;
    onProgress?.({
      done,
      total,
      gamesPerMinute: (done * 60) / seconds,
      secondsLeft: (seconds * (allPlies - plies)) / plies,
    });
  };
}
