import type { Chess } from 'chessops/chess';
import type { GameLine } from '../chess/game.ts';
import { needsChess960, pliesTo, startPosition } from '../chess/position.ts';
import { withoutControls } from '../wording.ts';
import { parseDate } from './dates.ts';
import { legallyNamed } from './tag-names.ts';
import { makeTags, variantOf } from './tags.ts';
import { INNER_QUOTE, STARTS_TAG, withoutBraces } from './tokens.ts';
import { type Line, OUR_NOTE_START } from './tree.ts';

type WrittenGame = Pick<GameLine, 'fen' | 'result'> & { tags: Record<string, string> };

const LINE_WIDTH = 79;

/** Fills lines word by word. */
class Movetext {
  text = '';
  words = 0;
  #width = 0;

  add(word: string): void {
    const isFirst = this.words++ === 0;
    if (isFirst || this.#width + word.length < LINE_WIDTH || mustJoin(word)) {
      this.text += isFirst ? word : ` ${word}`;
      this.#width += isFirst ? word.length : word.length + 1;
    } else {
      this.text += `\n${word}`;
      this.#width = word.length;
    }
  }

  startParagraph(word: string): void {
    const start = mustJoin(word) ? ` ${word}` : word;
    this.text += `\n\n${start}`;
    this.#width = start.length;
  }
}

/** A line that starts with "%" is ignored, and one that starts like a tag would end the game. */
const mustJoin = (word: string): boolean => /^(?:%|\[(?!%))/.test(word);

/** A command stays in one piece, since some readers fail on a line break inside it. */
const COMMENT_WORD = /\[[^\]]{0,200}\]\S*|\S+/g;
const UNFIT_FOR_A_COMMENT = /[{}\p{Cc}]/u;

const ONLY_COMMANDS = /^\s*(?:\[%[^\]]*\]\s*)+$/;

/** As one comment, since chess.js refuses two in a row. Commands and our own notes need no paragraph of their own. */
function addComments(movetext: Movetext, comments: readonly string[]): void {
  let [isOpen, hasProse] = [false, false];
  for (const comment of comments) {
    const fit = UNFIT_FOR_A_COMMENT.test(comment) ? withoutControls(withoutBraces(comment)) : comment;
    const [first, ...rest] = fit.match(COMMENT_WORD) ?? [];
    if (first === undefined) continue;
    if (!isOpen) movetext.add('{');
    const isProse = !ONLY_COMMANDS.test(fit);
    const runsOn = !hasProse || !isProse || first === OUR_NOTE_START || fit.trim().search(STARTS_TAG) === 0;
    if (runsOn) movetext.add(first);
    else movetext.startParagraph(first);
    for (const word of rest) movetext.add(word);
    isOpen = true;
    hasProse ||= isProse;
  }
  if (isOpen) movetext.add('}');
}

/** `first` counts plies from White's first move. The line's own comments go with that move, as none may open a variation. */
function addMoves(movetext: Movetext, line: Line, first: number): void {
  let needsNumber = true;
  let ply = first;
  for (const { san, nags, comments, variations } of line.moves) {
    movetext.add(ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : needsNumber ? `${(ply + 1) / 2}... ${san}` : san);
    for (const nag of nags) movetext.add(`$${nag}`);
    const beforeNotes = movetext.words;
    addComments(movetext, ply === first ? [...line.comments, ...comments] : comments);
    for (const variation of variations) {
      movetext.add('(');
      addMoves(movetext, variation, ply);
      movetext.add(')');
    }
    needsNumber = movetext.words > beforeNotes;
    ply++;
  }
}

function standardDate(text: string | undefined): string {
  const [year = '????', month = '??', day = '??'] = parseDate(text)?.split('-') ?? [];
  // A date that can be read in two ways is kept as it was written.
  return text && day === '??' && !/^[\d?]{4}\b/.test(text) ? text : `${year}.${month}.${day}`;
}

/** The seven that every game has come first, and the rest in the standard's order, which no merge changes. */
function headerOf({ fen, result, tags: given }: WrittenGame, start: Chess): string {
  const tags = legallyNamed(Object.entries(given).map(([name, value]) => [name, value.replaceAll('"', INNER_QUOTE)]));
  const header: Record<string, string | undefined> = {
    Event: '?',
    Site: '?',
    Date: '',
    Round: '?',
    White: '?',
    Black: '?',
    Result: '',
  };
  for (const name of Object.keys(tags).sort())
    if (name !== 'FEN' && name !== 'SetUp') header[name] = tags[name] || (header[name] === '?' ? '?' : '');
  header.Date = standardDate(tags.Date);
  header.Result = result;
  if (variantOf(tags.Variant) === 'From Position') header.Variant = 'From Position';
  if (needsChess960(start)) header.Variant = 'Chess960';
  return makeTags(fen ? { ...header, SetUp: '1', FEN: fen } : header);
}

/** One game in the PGN standard's export form. */
export function makePgn(game: WrittenGame, line: Line): string {
  const start = startPosition(game.fen);
  const movetext = new Movetext();
  addComments(movetext, line.comments);
  addMoves(movetext, { comments: [], moves: line.moves }, pliesTo(start));
  movetext.add(game.result);
  return `${headerOf(game, start)}\n\n${movetext.text}\n\n`;
}
