import { LRUCache } from 'lru-cache';
import type { AnalysedGame } from '../../chess/evaluation.ts';
import type { ByColor, Color, Game } from '../../chess/game.ts';
import { poolKeyOf } from '../../chess/rating.ts';
import { timingOf } from '../../chess/time/timing.ts';
import { hashOf } from '../../hash.ts';
import { evidenceIn, FITTED_GAMES, fitLevel, levelsIn, type PlayedGame } from '../../human/level.ts';
import { type HumanAt, type HumanMove, humanMoves, WITHOUT_MODEL } from '../../human/moves.ts';
import { sharpnessIn } from '../../human/sharpness.ts';
import { parseWeights, type Weights } from '../../human/weights.ts';
import type { Notice } from '../../notices/notice.ts';
import { once } from '../../once.ts';
import { breathing } from '../../pause.ts';
import { noticeOf } from '../../problem.ts';
import { type Memo, notedIn } from '../memo.ts';

export interface WeightsFile {
  read(): Promise<Uint8Array>;
  /** False while it has yet to be downloaded. */
  isAtHand(): Promise<boolean>;
}

/** A player, as far as their level needs them. */
export interface Levelled {
  colorIn(game: Pick<Game, 'white' | 'black' | 'tags'>): Color | undefined;
  /** Their newest games of one site and speed, the newest first. Those against computers do not count. */
  newestIn(pool: string, most: number): PlayedGame[];
}

export const poolOf = (game: Game): string => poolKeyOf(game, timingOf(game));

const MOVES_KEPT = 1000;
const GAMES_KEPT = 5000;
/** Enough for the next start to fit a few levels without the network, which takes a second for each. */
const GAMES_NOTED = 5 * FITTED_GAMES.most;
const NOTED = 'noted';

/** The model of how people play. Its weights are read when they are first needed. */
export class HumanModel {
  readonly #file: WeightsFile;
  readonly #memo: Memo | undefined;
  readonly #evidence = new LRUCache<string, number[]>({ max: GAMES_KEPT });
  /** An open game is reviewed again after each of its checks. */
  readonly #moves = new LRUCache<string, HumanMove>({ max: MOVES_KEPT });
  #weights: Promise<Weights> | undefined;

  constructor(file: WeightsFile, memo?: Memo) {
    this.#file = file;
    this.#memo = memo;
  }

  /** After a failure the next call tries again. */
  weights(): Promise<Weights> {
    this.#weights ??= this.#file
      .read()
      .then(parseWeights)
      .catch((error: unknown) => {
        this.#weights = undefined;
        throw error;
      });
    return this.#weights;
  }

  /** Whether it can be had without waiting for a download. */
  async isAtHand(): Promise<boolean> {
    return this.#weights !== undefined || this.#file.isAtHand();
  }

  /** Undefined while they have too few games of that site and speed. */
  async levelOf(player: Levelled, pool: string): Promise<number | undefined> {
    const [weights, games] = [await this.weights(), player.newestIn(pool, FITTED_GAMES.most)];
    if (!games[0] || games.length < FITTED_GAMES.least) return undefined;
    if (this.#evidence.size === 0) this.#evidence.load(notedIn(this.#memo, NOTED) ?? []);
    const evidence: number[][] = [];
    let isNew = false;
    for await (const played of breathing(games, 1)) {
      const { fen, moves, tags } = played.game;
      const key = hashOf(
        JSON.stringify([fen, moves, tags.WhiteElo, tags.BlackElo, sharpnessIn(played.game), played.color]),
      );
      isNew ||= !this.#evidence.has(key);
      const found = this.#evidence.get(key) ?? evidenceIn(weights, played);
      this.#evidence.set(key, found);
      evidence.push(found);
    }
    if (isNew) this.#memo?.write(NOTED, JSON.stringify(this.#evidence.dump().slice(-GAMES_NOTED)));
    return fitLevel(games[0], evidence);
  }

  /** For the games of one request. The player's level is fitted once for each site and speed. */
  levelsFor(player: Levelled | undefined): (game: Game) => Promise<ByColor<number>> {
    const fitted = new Map<string, number | undefined>();
    return async (game) => {
      const [color, pool] = [player?.colorIn(game), poolOf(game)];
      if (!player || !color) return levelsIn(game);
      if (!fitted.has(pool)) fitted.set(pool, await this.levelOf(player, pool));
      const level = fitted.get(pool);
      return levelsIn(game, level === undefined ? undefined : { color, level });
    };
  }

  /** For the reviews of one request. If the model cannot be had, that is told once, and they go on without it. */
  forReviews(
    player: Levelled | undefined,
    tell: (notice: Notice) => void,
  ): (analysed: AnalysedGame) => Promise<HumanAt> {
    const levelsOf = this.levelsFor(player);
    const usable = once(() => this.weights().catch((error: unknown) => void tell(noticeOf(error))));
    return async (analysed) => {
      const weights = await usable();
      return weights ? humanMoves(weights, analysed, await levelsOf(analysed.game), this.#moves) : WITHOUT_MODEL;
    };
  }
}
