import { sanOf } from '../../chess/notation.ts';
import type { Chosen } from '../chosen.ts';
import { extended, lineOf, START_LINE } from '../line.ts';
import { lineInWords } from '../words.ts';
import { placesFrom, type Repertoire } from './repertoire.ts';

/** One position of a repertoire. */
export interface RepertoireStep {
  /** The main one first, if they are the player's. */
  moves: { san: string; uci: string }[];
  note: string;
  /** Of the move that led here. A gambit is the player's until they say otherwise. */
  lastMove: 'main' | 'second' | 'reply' | 'gambit' | null;
  /** In SAN: the repertoire's other moves in its place. */
  others: string[];
  /** Numbered: the player's earlier moves on this way that the repertoire lacks. They would be added with the last. */
  lacking: string[];
  /** The player's moves from here on. */
  movesAhead: number;
}

function lackingOn(repertoire: Repertoire, ucis: readonly string[]): string[] {
  const [lacking, { color }] = [[] as string[], repertoire];
  let line = START_LINE;
  for (const uci of ucis) {
    const isLacking = line.position.turn === color && !repertoire.at(line.position)?.moves.includes(uci);
    line = extended(line, uci);
    if (isLacking) lacking.push(lineInWords(line.sans, line.sans.length - 1));
  }
  return lacking;
}

export function repertoireStepOf(repertoire: Repertoire, chosen: Chosen, ucis: readonly string[]): RepertoireStep {
  const [before, last = '', { position }] = [lineOf(ucis.slice(0, -1)).position, ucis.at(-1), lineOf(ucis)];
  const [place, rank] = [repertoire.at(position), repertoire.at(before)?.moves.indexOf(last) ?? -1];
  const isOwn = last !== '' && before.turn === repertoire.color;
  const inRepertoire = isOwn ? (rank === 0 ? 'main' : 'second') : 'reply';
  const ahead = place ? placesFrom(place).filter((each) => each.position.turn === repertoire.color) : [];
  return {
    moves: place?.moves.map((uci) => ({ san: sanOf(position, uci), uci })) ?? [],
    note: place?.note ?? '',
    lastMove: rank >= 0 ? inRepertoire : isOwn && chosen.has(before, last) ? 'gambit' : null,
    others: (isOwn ? (repertoire.at(before)?.moves ?? []) : []).flatMap((uci) =>
      uci === last ? [] : sanOf(before, uci),
    ),
    lacking: lackingOn(repertoire, ucis.slice(0, -1)),
    movesAhead: ahead.reduce((sum, { moves }) => sum + moves.length, 0),
  };
}
