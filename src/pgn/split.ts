import { looksLikeMove } from './spelling.ts';
import { lineEnd, STARTS_TAG, type Token, tokenAt } from './tokens.ts';

/** A stretch of a file: the tokens of one game, or, without tokens, text between games. */
export interface Section {
  start: number;
  end: number;
  tokens?: Token[];
}

const BLANK_LINE = /\n[^\S\n]*\n/;
const MOVES_AFTER_TITLE = /(?<![\w.])1\. ?\S+ +\S+ +2\. ?\S+ +\S+ +3\./;
/** Tags that a game has once, so that a second one begins the next game. */
const SINGULAR_TAGS = new Set(['event', 'white', 'black']);

/** Whether a game's tags or moves begin here, rather than a title such as "1.e4 repertoire". */
function opensGame(text: string, first: Token): boolean {
  if (first.kind === 'tag') return true;
  if (first.kind === 'word' && first.text.startsWith('[')) return STARTS_TAG.test(first.text);
  const move = first.kind === 'number' ? tokenAt(text, first.end) : first;
  if (move?.kind !== 'word' || !looksLikeMove(move.text)) return false;
  const next = tokenAt(text, move.end);
  if (next?.kind === 'word') return looksLikeMove(next.text) || tokenAt(text, next.end)?.kind === 'number';
  return first.kind === 'number' && next?.kind !== 'tag';
}

function proseFrom(text: string, first: Token): Section {
  if (first.kind === 'comment' || first.kind === 'filler') return { start: first.start, end: first.end };
  const line = text.slice(first.start, lineEnd(text, first.start));
  const games = [line.search(STARTS_TAG), line.search(MOVES_AFTER_TITLE)].filter((index) => index > 0);
  return { start: first.start, end: first.start + Math.min(line.length, ...games) };
}

/** For a header that runs into the next game's: how many of its tokens are its own. */
function ownTagCount(text: string, tokens: readonly Token[], repeated: Token & { kind: 'tag' }): number {
  const name = repeated.name.toLowerCase();
  const first = tokens.findIndex((token) => token.kind === 'tag' && token.name.toLowerCase() === name);
  const all = [...tokens, repeated];
  const followsBlank = (index: number) => BLANK_LINE.test(text.slice(all[index - 1]?.end, all[index]?.start));
  const lastBlank = all.findLastIndex((_, index) => index > first && followsBlank(index));
  return lastBlank >= 0 && name !== 'event' ? lastBlank : tokens.length;
}

function gameFrom(text: string, first: Token): Section {
  const tokens: Token[] = [];
  const tagNames = new Set<string>();
  let [depth, plies] = [0, 0];
  let finished = false;
  for (let token: Token | undefined = first; token; token = tokenAt(text, token.end)) {
    if (finished) {
      // A closing remark, or the result written twice, still belongs to the game.
      const isTrailer = token.kind === 'comment' || token.kind === 'result';
      if (!isTrailer || BLANK_LINE.test(text.slice(tokens.at(-1)?.end, token.start))) break;
    } else if (token.kind === 'tag') {
      if (plies > 0 || tokens.at(-1)?.kind === 'unclosed') break;
      const name = token.name.toLowerCase();
      if (tagNames.has(name) && SINGULAR_TAGS.has(name)) {
        tokens.length = ownTagCount(text, tokens, token);
        break;
      }
      tagNames.add(name);
    } else if (token.kind === 'word') {
      if (token.text.startsWith('[')) {
        if (plies > 0 && STARTS_TAG.test(token.text)) break;
      } else if (depth === 0) plies++;
    } else if (token.kind === 'number') {
      const restarts = token.value === 1 && !token.isBlack && depth === 0 && plies > 1;
      if (restarts && text.slice(tokens.at(-1)?.end, token.start).includes('\n')) break;
    } else if (token.kind === 'open') depth++;
    else if (token.kind === 'close') depth = Math.max(0, depth - 1);
    else if (token.kind === 'result') finished = depth === 0;
    tokens.push(token);
  }
  return { start: first.start, end: tokens.at(-1)?.end ?? first.end, tokens };
}

/** The section that starts at or after `from`, or undefined when only white space is left. */
export function sectionAt(text: string, from: number): Section | undefined {
  const first = tokenAt(text, from);
  if (!first) return undefined;
  let lead: Token | undefined = first;
  // Comments just before the moves of a game without tags are part of it.
  for (let comments = 0; lead?.kind === 'comment' && comments < 4; comments++) lead = tokenAt(text, lead.end);
  const isGame = lead && (lead === first || lead.kind === 'number') && opensGame(text, lead);
  return isGame ? gameFrom(text, first) : proseFrom(text, first);
}
