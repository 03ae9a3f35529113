import type { Chess } from 'chessops/chess';
import type { GameLine } from '../chess/game.ts';
import { needsChess960, pliesTo, startPosition } from '../chess/position.ts';
import { withoutControls } from '../wording.ts';
import { parseDate } from './dates.ts';
import { makeTags, variantOf } from './tags.ts';
import type { Line } from './tree.ts';

type WrittenGame = Pick<GameLine, 'fen' | 'result'> & { tags: Record<string, string> };

const LINE_WIDTH = 79;

/** PGN has no way to escape a brace inside a comment. */
export const withoutBraces = (comment: string): string => comment.replaceAll('{', '(').replaceAll('}', ')');

/** Fills lines word by word. */
class Paragraph {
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
}

/** A line that starts with "%" is ignored, and one that starts like a tag would end the game. */
const mustJoin = (word: string): boolean => /^(?:%|\[(?!%))/.test(word);

/** A command stays in one piece, since some readers fail on a line break inside it. */
const COMMENT_WORD = /\[[^\]]{0,200}\]\S*|\S+/g;
const UNFIT_FOR_A_COMMENT = /[{}\p{Cc}]/u;

function addComment(paragraph: Paragraph, comment: string): void {
  const fit = UNFIT_FOR_A_COMMENT.test(comment) ? withoutControls(withoutBraces(comment)) : comment;
  const words = fit.match(COMMENT_WORD);
  if (!words) return;
  paragraph.add('{');
  for (const word of words) paragraph.add(word);
  paragraph.add('}');
}

/** `first` counts plies from White's first move. */
function addLine(paragraph: Paragraph, line: Line, first: number): void {
  for (const comment of line.comments) addComment(paragraph, comment);
  let needsNumber = true;
  let ply = first;
  for (const { san, nags, comments, variations } of line.moves) {
    paragraph.add(ply % 2 === 0 ? `${ply / 2 + 1}. ${san}` : needsNumber ? `${(ply + 1) / 2}... ${san}` : san);
    for (const nag of nags) paragraph.add(`$${nag}`);
    const beforeNotes = paragraph.words;
    for (const comment of comments) addComment(paragraph, comment);
    for (const variation of variations) {
      paragraph.add('(');
      addLine(paragraph, variation, ply);
      paragraph.add(')');
    }
    needsNumber = paragraph.words > beforeNotes;
    ply++;
  }
}

function standardDate(text: string | undefined): string {
  const [year = '????', month = '??', day = '??'] = parseDate(text)?.split('-') ?? [];
  // A date that can be read in two ways is kept as it was written.
  return text && day === '??' && !/^[\d?]{4}\b/.test(text) ? text : `${year}.${month}.${day}`;
}

/** The seven that every game has come first. */
function headerOf({ fen, result, tags }: WrittenGame, start: Chess): string {
  const header: Record<string, string | undefined> = {
    Event: '?',
    Site: '?',
    Date: '',
    Round: '?',
    White: '?',
    Black: '?',
    Result: '',
  };
  for (const name of Object.keys(tags)) if (name !== 'FEN' && name !== 'SetUp') header[name] = tags[name];
  header.Date = standardDate(tags.Date);
  header.Result = result;
  if (variantOf(tags.Variant) === 'From Position') header.Variant = 'From Position';
  if (needsChess960(start)) header.Variant = 'Chess960';
  return makeTags(fen ? { ...header, SetUp: '1', FEN: fen } : header);
}

/** One game in the PGN standard's export form. */
export function makePgn(game: WrittenGame, line: Line): string {
  const start = startPosition(game.fen);

  const movetext = new Paragraph();
  addLine(movetext, line, pliesTo(start));
  movetext.add(game.result);
  return `${headerOf(game, start)}\n\n${movetext.text}\n\n`;
}
