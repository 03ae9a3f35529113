import type { CastlingSide, Role, Square } from 'chessops/types';

/** The letters for king, queen, rook, bishop and knight. */
export const LANGUAGES = {
  English: 'KQRBN',
  German: 'KDTLS',
  French: 'RDTFC',
  'Spanish or Italian': 'RDTAC',
  Dutch: 'KDTLP',
} as const;
export type Language = keyof typeof LANGUAGES;

/** How one game writes its moves. */
export interface Convention {
  language: Language;
  /** Letter case tells nothing, so `bxc3` may be a bishop's move. */
  caseless: boolean;
}

/** What a word says about a move, before the position is consulted. */
export type Spelling =
  | { castles: CastlingSide }
  | {
      role: Role | undefined;
      file: number | undefined;
      rank: number | undefined;
      to: Square;
      promotion: Role | undefined;
    };

const LETTER_ROLES = ['king', 'queen', 'rook', 'bishop', 'knight'] as const;
const FIGURINES = '♔♕♖♗♘♚♛♜♝♞';
const SUFFIX = /(?:e\.?p\.?|[+#‡†=±-]|\+\/-|-\/\+|\.|\ufe0e|\ufe0f)+$/;
const CASTLING = /^[o0О]-?[o0О](-?[o0О])?$/i;
const BODY = /^([a-h])?([1-8])?[-x:×]?([a-h][1-8]):?(?:[=/(]?([^\d)])\)?)?$/;

export const isNullMove = (word: string): boolean => /^(?:--|Z0|0000|@@@@|null|pass)$/i.test(word);

/** Loose enough for any language, tight enough to tell moves from a title. */
export const looksLikeMove = (word: string): boolean =>
  /^(?:\S{0,2}[a-h]?[1-8]?[-–x:×@]?[a-h][1-8]|[o0][-–]?[o0])\S{0,6}$/i.test(word) &&
  !/^[a-z]{3}/.test(word.replace('x', ''));

/** A piece letter in upper case beside a square in lower case, or a figurine. */
export const showsCase = (word: string): boolean => /^[A-Z♔-♟].*[a-h][1-8]/.test(word);

function roleOf(letter: string, language: Language): Role | undefined {
  const figurine = FIGURINES.indexOf(letter);
  const index = figurine >= 0 ? figurine % 5 : LANGUAGES[language].indexOf(letter.toUpperCase());
  const isPawn = /[♙♟]/.test(letter) || (language === 'English' && /p/i.test(letter));
  return LETTER_ROLES[index] ?? (isPawn ? 'pawn' : undefined);
}

function withBody(role: Role | undefined, body: string, language: Language): Spelling[] {
  const [, file, rank, to, promoted] = BODY.exec(body.toLowerCase()) ?? [];
  if (!to) return [];
  // Coordinate moves come from programs, which promote in English.
  const promotion = promoted ? (roleOf(promoted, language) ?? roleOf(promoted, 'English')) : undefined;
  if (promoted && !promotion) return [];
  const fileOf = (text: string) => text.charCodeAt(0) - 'a'.charCodeAt(0);
  return [
    {
      role: role ?? (file && rank ? undefined : 'pawn'),
      file: file ? fileOf(file) : undefined,
      rank: rank ? Number(rank) - 1 : undefined,
      to: fileOf(to) + 8 * (Number(to[1]) - 1),
      promotion,
    },
  ];
}

/** Every way to read a word as a move. None means that it is malformed. */
export function spellingsOf(written: string, { language, caseless }: Convention): Spelling[] {
  const word = written
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(SUFFIX, '')
    .replace(/[\ufe0e\ufe0f]/g, '');
  const castling = CASTLING.exec(word);
  if (castling) return [{ castles: castling[1] ? 'a' : 'h' }];
  const first = word.charAt(0);
  const role = first ? roleOf(first, language) : undefined;
  const asPiece = role ? withBody(role, word.slice(1), language) : [];
  const asPawn = withBody(undefined, word, language);
  if (caseless) return [...asPawn, ...asPiece];
  if (first >= 'a' && first <= 'h') return asPawn.length > 0 ? asPawn : asPiece;
  // A capital before a bare rank, as in `E4`, can only be a file.
  return asPiece.length > 0 || !/^[A-H][1-8]$/.test(word) ? asPiece : asPawn;
}
