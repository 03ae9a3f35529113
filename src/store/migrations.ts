import { WITHOUT_WORDS } from './without-words.ts';

/** Step `i` turns format `i` into format `i + 1`. A released step never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE games (
    n INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, line_hash TEXT NOT NULL, url TEXT,
    white TEXT NOT NULL, black TEXT NOT NULL, white_key TEXT NOT NULL, black_key TEXT NOT NULL,
    white_rating INTEGER, black_rating INTEGER, result TEXT NOT NULL, played_at TEXT, event TEXT, round TEXT,
    speed TEXT NOT NULL, time_control TEXT, rated INTEGER, eco TEXT, opening TEXT, family TEXT,
    plies INTEGER NOT NULL, evaluator TEXT, effort TEXT,
    white_centipawn REAL, black_centipawn REAL, white_lichess REAL, black_lichess REAL, failure TEXT
  ) STRICT;
  CREATE INDEX games_by_line ON games (line_hash);
  CREATE INDEX games_by_url ON games (url);
  CREATE INDEX games_by_date ON games (played_at);
  CREATE INDEX games_by_white ON games (white_key);
  CREATE INDEX games_by_black ON games (black_key);

  CREATE TABLE bodies (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, json TEXT NOT NULL) STRICT;
  CREATE TABLE analyses (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, evaluator TEXT NOT NULL, effort TEXT NOT NULL,
    positions BLOB NOT NULL, PRIMARY KEY (game, evaluator)
  ) STRICT;
  CREATE TABLE digests (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, evaluator TEXT NOT NULL, effort TEXT NOT NULL,
    rules_version INTEGER NOT NULL, accuracy TEXT NOT NULL, moves BLOB NOT NULL, PRIMARY KEY (game, evaluator)
  ) STRICT;
  CREATE INDEX digests_by_rules ON digests (rules_version);
  CREATE TABLE claims (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, owner TEXT NOT NULL, host TEXT NOT NULL,
    pid INTEGER NOT NULL, expires_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
  CREATE TABLE player_names (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT;
  CREATE TABLE accounts (
    site TEXT NOT NULL, key TEXT NOT NULL REFERENCES player_names ON DELETE CASCADE, user TEXT NOT NULL,
    cursor TEXT, synced_at TEXT, failure TEXT, PRIMARY KEY (site, key)
  ) STRICT;

  CREATE TABLE cards (
    owner TEXT NOT NULL, epd TEXT NOT NULL, puzzle TEXT, schedule TEXT, PRIMARY KEY (owner, epd)
  ) STRICT;
  CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  CREATE TABLE revision (value INTEGER NOT NULL) STRICT;
  INSERT INTO revision VALUES (0);
  `,
  `
  ALTER TABLE analyses ADD COLUMN recipe INTEGER;
  UPDATE analyses SET recipe = 1 WHERE effort != 'file';

  CREATE TABLE cleared_moves (
    owner TEXT NOT NULL, epd TEXT NOT NULL, uci TEXT NOT NULL, scale TEXT NOT NULL, PRIMARY KEY (owner, epd, uci, scale)
  ) STRICT;
  -- Format 1 kept them as cards without a puzzle, with the move after the EPD.
  INSERT INTO cleared_moves
    SELECT owner, rtrim(position), substr(epd, length(position) + 1), 'centipawn'
    FROM (SELECT *, rtrim(epd, 'abcdefgh12345678nqr') AS position FROM cards WHERE puzzle IS NULL);
  DELETE FROM cards WHERE puzzle IS NULL;
  UPDATE cards SET puzzle = json_set(puzzle, '$.scale', 'centipawn');
  `,
  'ALTER TABLE analyses ADD COLUMN probes BLOB;',
  'CREATE TABLE goals (owner TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (owner, id)) STRICT;',
  `
  CREATE TABLE paths (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, steps BLOB) STRICT;
  CREATE INDEX paths_to_make ON paths (game) WHERE steps IS NULL;
  INSERT INTO paths SELECT n, NULL FROM games;

  CREATE TABLE answers (
    evaluator TEXT NOT NULL, question TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (evaluator, question)
  ) STRICT;
  CREATE TABLE settlements (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, evaluator TEXT NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (game, evaluator)
  ) STRICT;
  CREATE TABLE settled (evaluator TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
  `,
  `
  CREATE TABLE attempts (id TEXT PRIMARY KEY, owner TEXT NOT NULL, sitting TEXT, json TEXT NOT NULL) STRICT;
  CREATE INDEX attempts_by_owner ON attempts (owner);
  CREATE INDEX attempts_by_sitting ON attempts (sitting);
  CREATE TABLE sittings (id TEXT PRIMARY KEY, scope TEXT NOT NULL, day TEXT NOT NULL, json TEXT NOT NULL) STRICT;

  CREATE TABLE stars (id INTEGER PRIMARY KEY AUTOINCREMENT, game_id TEXT, json TEXT NOT NULL) STRICT;
  CREATE INDEX stars_by_game ON stars (game_id);
  CREATE TABLE lessons (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL) STRICT;
  CREATE TABLE lesson_stars (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE, star INTEGER NOT NULL REFERENCES stars ON DELETE CASCADE,
    place INTEGER NOT NULL, PRIMARY KEY (lesson, star)
  ) STRICT;
  `,
  `
  DROP INDEX games_by_line;
  DROP INDEX games_by_white;
  DROP INDEX games_by_black;
  ALTER TABLE games DROP COLUMN line_hash;
  ALTER TABLE games DROP COLUMN round;
  -- A game without a line is read again from its text, which fills these in.
  ALTER TABLE games ADD COLUMN line TEXT;
  ALTER TABLE games ADD COLUMN mark TEXT;
  ALTER TABLE games ADD COLUMN clock TEXT;
  ALTER TABLE games ADD COLUMN white_who TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD COLUMN black_who TEXT NOT NULL DEFAULT '';
  UPDATE games SET white_who = white_key, black_who = black_key;
  CREATE INDEX games_by_line ON games (line, mark);
  CREATE INDEX games_by_white ON games (white_who, black_who, played_at);
  CREATE INDEX games_by_black ON games (black_who);

  CREATE TABLE former_ids (
    id TEXT PRIMARY KEY, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, by_user INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX former_ids_by_game ON former_ids (game);
  CREATE TABLE pairs (
    first INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, second INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (first, second)
  ) STRICT;
  CREATE INDEX pairs_by_second ON pairs (second);
  CREATE TABLE deleted_games (url TEXT PRIMARY KEY, white_who TEXT NOT NULL, black_who TEXT NOT NULL) STRICT;

  ALTER TABLE players ADD COLUMN joined_to INTEGER REFERENCES players ON DELETE CASCADE;
  ALTER TABLE players ADD COLUMN was_listed INTEGER NOT NULL DEFAULT 1;
  CREATE TABLE told_apart (first TEXT NOT NULL, second TEXT NOT NULL, PRIMARY KEY (first, second)) STRICT;
  -- An account's name now counts on its own site only.
  INSERT INTO player_names SELECT key || char(9) || site, user, player FROM accounts JOIN player_names USING (key);
  UPDATE accounts SET key = key || char(9) || site;
  DELETE FROM player_names
    WHERE key IN (SELECT substr(key, 1, instr(key, char(9)) - 1) FROM accounts)
    AND name != (SELECT name FROM players WHERE id = player);

  ALTER TABLE accounts ADD COLUMN bounds TEXT;
  ALTER TABLE accounts ADD COLUMN is_stopped INTEGER NOT NULL DEFAULT 0;
  UPDATE accounts SET bounds = json_object('since', iif(
    site = 'lichess', date(nullif(cursor ->> 'floor', 0) / 1000, 'unixepoch'), nullif(cursor ->> 'since', '')
  )) WHERE json_valid(cursor);
  CREATE TABLE pending_syncs (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
  `,
  `
  -- Reading each game again fills these in.
  UPDATE games SET line = NULL;
  ALTER TABLE games ADD COLUMN has_computer INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN rating_pool TEXT;
  ALTER TABLE games ADD COLUMN place_in_day TEXT;
  DROP INDEX games_by_date;
  CREATE INDEX games_by_date ON games (played_at, place_in_day);
  ALTER TABLE bodies ADD COLUMN checksum TEXT;
  ALTER TABLE revision ADD COLUMN restores INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE revision ADD COLUMN checksum TEXT;

  ALTER TABLE goals ADD COLUMN hidden_from TEXT;
  CREATE TABLE former_words (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, hash TEXT NOT NULL, PRIMARY KEY (game, hash)
  ) STRICT;

  -- SQL has no hash, so these addresses become fingerprints when the library is opened.
  CREATE TABLE left_out (
    fingerprint TEXT NOT NULL, account TEXT NOT NULL REFERENCES player_names ON DELETE CASCADE,
    PRIMARY KEY (fingerprint, account)
  ) STRICT;
  INSERT OR IGNORE INTO left_out
    SELECT url, key FROM deleted_games JOIN accounts ON key IN (white_who, black_who)
    WHERE url NOT IN (SELECT url FROM games WHERE url IS NOT NULL);
  DROP TABLE deleted_games;

  ALTER TABLE revision ADD COLUMN is_upgrading INTEGER NOT NULL DEFAULT 0;
  UPDATE revision SET is_upgrading = EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'games');
  `,
  `
  CREATE TABLE checks (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, ply INTEGER NOT NULL, searches BLOB NOT NULL,
    PRIMARY KEY (game, ply)
  ) STRICT;
  `,
  WITHOUT_WORDS,
  `
  CREATE TABLE repertoire (
    owner TEXT NOT NULL, color TEXT NOT NULL, epd TEXT NOT NULL, json TEXT NOT NULL, schedule TEXT,
    PRIMARY KEY (owner, color, epd)
  ) STRICT;
  `,
  `
  ALTER TABLE games ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET stamp = random() >> 32;
  CREATE INDEX analyses_unprobed ON analyses (game, evaluator) WHERE probes IS NULL;
  CREATE TRIGGER restamp AFTER UPDATE ON games BEGIN UPDATE games SET stamp = random() >> 32 WHERE n = new.n; END;
  `,
];
