import { Chess } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import type { Color } from '../../src/chess/game.ts';
import { epdOf } from '../../src/chess/position.ts';
import type { Engine } from '../../src/engine/engine.ts';
import { type Ply, plyOf } from '../../src/explain/ply.ts';
import { between, type Random } from './chance.ts';
import { AHEAD_CP, opponentsLapses, playersLapses } from './lapses.ts';
import { FRENCH } from './openings.ts';
import type { Plot, Side } from './plots.ts';
import { turnAfter } from './turn.ts';

export interface Setting {
  /** SamplePlayer's. */
  color: Color;
  book: string;
  plot: Plot;
}

export interface PlayedMove {
  ply: Ply;
  kind: 'book' | 'usual' | 'slip';
}

/** Once the slips are made, no lapse leaves the side that is to win below this. */
const WINNERS_FLOOR_CP = 200;
const HOPELESS_CP = -600;
const RESIGNS = { inGames: 0.8, eachMove: 0.5 };
const LONGEST_PLIES = 96;

/** One try at a game. Null if it strays from its plot, repeats a position or runs too long. */
export async function play(engine: Engine, setting: Setting, random: Random): Promise<PlayedMove[] | null> {
  const { color, book, plot } = setting;
  const [from, slips, mayResign] = [between(random, plot.from), [...(plot.slips ?? [])], random() < RESIGNS.inGames];
  const played: PlayedMove[] = [];
  const seen = new Set<string>();
  let position = Chess.default();

  function make(ply: Ply, kind: PlayedMove['kind']) {
    played.push({ ply, kind });
    seen.add(epdOf(position));
    position = ply.after;
  }

  await engine.newGame();
  for (const san of book.split(' ')) {
    const move = parseSan(position, san);
    if (!move) throw new Error(`${san} is illegal in ${book}`);
    make(plyOf(position, makeUci(move)), 'book');
  }
  while (played.length < LONGEST_PLIES && !seen.has(epdOf(position))) {
    const side: Side = position.turn === color ? 'player' : 'opponent';
    const isOpen = slips.length > 0 || plot.stop !== undefined;
    const isLosing = side === plot.loser && !isOpen;
    if (position.isEnd()) return isLosing && position.isCheckmate() ? played : null;

    const turn = await turnAfter(
      played.map(({ ply }) => ply),
      engine,
      random,
    );
    const { best } = turn;
    const isTime = position.fullmoves >= from;
    const [slipper, slip] = slips[0] ?? [];
    // A side that is hopeless plays on if the other's slip is still to come.
    if (best.cp < HOPELESS_CP && (!slip || side === slipper)) {
      if (!isLosing) return null;
      if (mayResign && random() < RESIGNS.eachMove) return played;
    }
    if (plot.stop && isTime && side === (plot.loser ?? side) && (await turn.allows(plot.stop))) return played;

    const planted = slip && isTime && side === slipper ? await turn.slip(slip) : undefined;
    if (planted) slips.shift();
    const lapses =
      side === 'player'
        ? playersLapses(position.fullmoves, FRENCH.includes(book))
        : opponentsLapses(position.fullmoves, best.cp > AHEAD_CP && (isOpen || isLosing));
    const floorCp = isLosing ? -Infinity : isOpen ? lapses.floorCp : WINNERS_FLOOR_CP;
    make((planted ?? (await turn.lapse({ ...lapses, floorCp })) ?? turn.usual()).ply, planted ? 'slip' : 'usual');
  }
  return null;
}
