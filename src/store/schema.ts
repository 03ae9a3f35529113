import type { Generated } from 'kysely';
import type { Analysis } from '../chess/evaluation.ts';
import type { Color, Result } from '../chess/game.ts';
import type { Speed } from '../chess/time/speed.ts';

/** What lists, filters and duplicate checks need. The bulk of a game is in `bodies`. */
export interface GamesTable {
  /** In order of import. */
  n: Generated<number>;
  id: string;
  /** As `Lookup` has them. Null until a game from an older format has been read again. */
  line: string | null;
  mark: string | null;
  url: string | null;
  white: string;
  black: string;
  white_key: string;
  black_key: string;
  /** As `whoOf` gives them. */
  white_who: string;
  black_who: string;
  white_rating: number | null;
  black_rating: number | null;
  result: Result;
  played_at: string | null;
  /** Orders the games of a day that have no time in `played_at`. */
  place_in_day: string | null;
  /** Whose scale the ratings are on, as JSON. */
  rating_pool: string | null;
  event: string | null;
  speed: Speed;
  time_control: string | null;
  /** Each side's, as JSON. */
  clock: string | null;
  rated: number | null;
  has_computer: number;
  eco: string | null;
  opening: string | null;
  family: string | null;
  plies: number;
  /** From here on: of the game's main analysis, the one with the highest effort. */
  evaluator: string | null;
  effort: Analysis['effort'] | null;
  white_centipawn: number | null;
  black_centipawn: number | null;
  white_lichess: number | null;
  black_lichess: number | null;
  /** Why the last try at analysing it failed: a notice, as JSON. */
  failure: string | null;
  /** Random. A trigger renews it whenever the row is written, as it is for every change to the game or its analyses. */
  stamp: number;
}

export interface Schema {
  games: GamesTable;
  /** SQLite does not notice a changed byte. `checksum` is null until a game from an older format has been read again. */
  bodies: { game: number; json: string; checksum: string | null };
  /** `positions` and `probes` are deflated JSON. */
  analyses: {
    game: number;
    evaluator: string;
    effort: Analysis['effort'];
    recipe: number | null;
    positions: Uint8Array;
    probes: Uint8Array | null;
  };
  /** The deep searches of one error, as deflated JSON. They serve every analysis of the game. */
  checks: { game: number; ply: number; searches: Uint8Array };
  digests: {
    game: number;
    evaluator: string;
    effort: Analysis['effort'];
    rules_version: number;
    accuracy: string;
    moves: Uint8Array;
  };
  /** `steps` is null until a game from an older format has been played through. */
  paths: { game: number; steps: Uint8Array | null };
  /** The searches that games share, which of them apply to each game, and the games that this was last worked out for. */
  answers: { evaluator: string; question: string; json: string };
  settlements: { game: number; evaluator: string; json: string };
  settled: { evaluator: string; state: string };
  claims: { game: number; owner: string; host: string; pid: number; expires_at: number };
  /** The ids of copies that became part of another game, by the rules or on the user's word. */
  former_ids: { id: string; game: number; by_user: number };
  /** Two games that may be one, until the user says. */
  pairs: { first: number; second: number };
  /** The deleted games that an account's sync does not bring back, each as a hash of its address. */
  left_out: { fingerprint: string; account: string };
  /** A joined player keeps their own names and accounts, so that the join can be undone. */
  players: { id: Generated<number>; name: string; joined_to: number | null; was_listed: Generated<number> };
  /** The keys of two names that the user has said are two people's. */
  told_apart: { first: string; second: string };
  /** The syncs that a restart takes up again. */
  pending_syncs: { key: string; json: string };
  player_names: { key: string; name: string; player: number };
  accounts: {
    site: string;
    key: string;
    user: string;
    cursor: string | null;
    /** How far back it is fetched, as JSON. */
    bounds: string | null;
    is_stopped: Generated<number>;
    synced_at: string | null;
    /** A notice, as JSON. */
    failure: string | null;
  };
  /** `owner` is the key that the player had in the game, so that cards follow names from player to player. */
  cards: { owner: string; epd: string; puzzle: string; schedule: string | null };
  cleared_moves: { owner: string; epd: string; uci: string; scale: string };
  /** Every answer in practice; and the sessions, so that one can be taken up again. */
  attempts: { id: string; owner: string; sitting: string | null; json: string };
  sittings: { id: string; scope: string; day: string; json: string };
  /** A star refers to its game by id alone, so that deleting the game keeps the note. */
  stars: { id: Generated<number>; game_id: string | null; json: string };
  /** What a game's stars once said. The game has it too if it was exported and imported again. */
  former_words: { game: number; hash: string };
  lessons: { id: Generated<number>; name: string };
  lesson_stars: { lesson: number; star: number; place: number };
  /** `owner` is a name key, as for cards. A goal is not shown while its owner is one player with `hidden_from`. */
  goals: { owner: string; id: string; json: string; hidden_from: string | null };
  /** One position of a repertoire. `owner` is a name key, as for cards. */
  repertoire: { owner: string; color: Color; epd: string; json: string; schedule: string | null };
  settings: { key: string; json: string };
  /** `checksum` is of all the other tables' rows. A backup has one, and a library that is in use has none. */
  revision: { value: number; restores: number; checksum: string | null; is_upgrading: number };
}
