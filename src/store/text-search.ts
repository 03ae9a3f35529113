import { type Expression, type SqlBool, sql } from 'kysely';

/** Left out on both sides, so that "kings indian" finds "King's Indian". */
const PUNCTUATION = ["'", '’', ',', ':', '.'];
/** SQLite refuses a longer pattern than this many letters can make. */
const MOST_LETTERS = 200;
/** Letters that Unicode does not take apart into a base and an accent. */
const BASES: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };
/** Latin, Greek and Cyrillic. */
const ALPHABETS = [
  [0x41, 0x52f],
  [0x1e00, 0x1eff],
] as const;

const withoutAccents = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđıς]/g, (letter) => BASES[letter] ?? letter)
    .normalize('NFC');

const plain = (text: string): string =>
  withoutAccents(text.replace(/['’‘ʼ`´,:.]/g, ''))
    .replace(/[\s\p{Pd}\p{Cc}]+/gu, ' ')
    .trim();

let forms: Map<string, string> | undefined;

/** A plain letter in either case and with any accent. */
function formsOf(letter: string): string {
  if (!forms) {
    forms = new Map();
    for (const [first, last] of ALPHABETS)
      for (let code = first; code <= last; code++) {
        const form = String.fromCodePoint(code);
        const base = withoutAccents(form);
        forms.set(base, (forms.get(base) ?? '') + form);
      }
  }
  return forms.get(letter) ?? letter + letter.toUpperCase();
}

/** In brackets, GLOB's own signs are plain characters. */
const globFor = (letter: string): string =>
  /\p{L}/u.test(letter) ? `[${formsOf(letter)}]` : letter.replace(/[*?[]/, '[$&]');

/** Whether a column holds the text, whatever the case, accents, hyphens and punctuation. No sign is a wildcard. */
export function contains(column: string, text: string): Expression<SqlBool> {
  const [value, wanted] = [sql.ref(column), plain(text)];
  const letters = [...wanted];
  if (letters.length === 0 || letters.length > MOST_LETTERS)
    return sql<SqlBool>`instr(lower(${value}), lower(${text})) > 0`;
  const bare = PUNCTUATION.reduce(
    (rest, sign) => sql`replace(${rest}, ${sign}, '')`,
    sql`replace(replace(replace(${value}, '–', '-'), ' - ', ' '), '-', ' ')`,
  );
  const inOrder = `%${wanted.replace(/[^a-z0-9]/g, '').replace(/./g, '$&%')}`;
  // SQLite lowers only ASCII, and GLOB is slow, so that is kept for other text. LIKE only rules most rows out cheaply.
  return sql<SqlBool>`iif(
    length(${value}) = length(CAST(${value} AS BLOB)),
    ${value} LIKE ${inOrder} AND instr(lower(${bare}), ${wanted}) > 0,
    ${bare} GLOB ${`*${letters.map(globFor).join('')}*`})`;
}
