import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { type Check, keyOf, PASS } from '../chess/check.ts';
import { passed } from '../chess/position.ts';
import { type Ply, plyOf, uciOf } from './ply.ts';
import { type Variation, variationOn } from './variation.ts';

type Path = readonly (Ply | typeof PASS)[];

/** Something that a check has yet to find out, about the position after some moves. */
export interface Question {
  of: 'engine' | 'people';
  moves: string[];
  /** The only moves to be tried there. */
  only?: string[];
}

/**
 * Answers "what if?" about the position before an error, from its check. The first question that has no answer yet is
 * noted, so the engine is asked only what the explanation turns on.
 */
export class Experiments {
  open: Question | undefined;
  readonly #start: Chess;
  readonly #check: Check | undefined;

  constructor(start: Chess, check: Check | undefined) {
    this.#start = start;
    this.#check = check;
  }

  /** Best play after some moves. A side that is in check cannot pass. */
  after(...path: Path): Variation | undefined {
    const position = this.#positionAfter(path);
    const found = position && this.#lookUp('engine', this.#check?.searches, path);
    return found && variationOn(position, found);
  }

  /** The best of a few moves there, with the play after it. */
  among(path: Path, moves: readonly NormalMove[]): Variation | undefined {
    const position = moves.length > 0 ? this.#positionAfter(path) : undefined;
    const found = position && this.#lookUp('engine', this.#check?.searches, path, moves.map(makeUci).sort());
    return found && variationOn(position, found);
  }

  /** What people play after some moves, the likeliest first. */
  choicesAfter(...path: Path): { ply: Ply; chance: number }[] {
    const position = this.#positionAfter(path);
    const found = position && this.#lookUp('people', this.#check?.choices, path);
    return found?.map(({ uci, chance }) => ({ ply: plyOf(position as Chess, uci), chance })) ?? [];
  }

  #positionAfter(path: Path): Chess | undefined {
    let position = this.#start;
    for (const step of path) {
      if (step === PASS && position.isCheck()) return undefined;
      position = step === PASS ? passed(position) : step.after;
    }
    return this.#check && !position.isEnd() ? position : undefined;
  }

  #lookUp<Answer>(
    of: Question['of'],
    answers: Record<string, Answer> | undefined,
    path: Path,
    only?: string[],
  ): Answer | undefined {
    const moves = path.map((step) => (step === PASS ? PASS : uciOf(step)));
    const answer = answers?.[keyOf(moves, only)];
    if (!answer) this.open ??= { of, moves, only };
    return answer;
  }
}
