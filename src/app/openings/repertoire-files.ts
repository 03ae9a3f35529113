// A repertoire as PGN with variations, in and out.

import type { Chess } from 'chessops/chess';
import { parseSan } from 'chessops/san';
import { makeUci } from 'chessops/util';
import type { Color, Game } from '../../chess/game.ts';
import { numbered, turnOf } from '../../chess/notation.ts';
import { afterMove, moveOf, startPosition } from '../../chess/position.ts';
import type { Whose } from '../../choices/view.ts';
import { fileNameFor } from '../../export/file-name.ts';
import { REPERTOIRE_TAG, repertoirePgn } from '../../export/repertoire-pgn.ts';
import { type Notice, wordsFor } from '../../notices/notice.ts';
import type { Draft } from '../../openings/repertoire/draft.ts';
import { type Repertoire, wayTo } from '../../openings/repertoire/repertoire.ts';
import { ANY_COMMAND } from '../../pgn/commands.ts';
import { excerpt } from '../../pgn/outline.ts';
import { asNote, ERROR_NAGS, type Line, treeOf, unplayableIn } from '../../pgn/tree.ts';
import { Problem } from '../../problem.ts';
import type { Input } from '../../sources/input.ts';
import { type ReadOptions, readInputs } from '../../sources/read.ts';
import type { Session } from '../session.ts';
import { changeRepertoire, loadRepertoire, type Owned } from './repertoire.ts';

interface Chapter {
  game: Game;
  /** In its file. */
  line: number;
}

const faultAt = (name: string, line: number, notice: Notice): Problem =>
  new Problem({ code: 'repertoireFileFaulty', name, line, cause: wordsFor(notice, {}).cause });

/** It throws at the first move that would be lost. `notes` gets the rest of what there is to say. */
async function chaptersIn(inputs: Iterable<Input>, color: Color, options: ReadOptions, notes: Notice[]) {
  const chapters: Chapter[] = [];
  for await (const entry of readInputs(inputs, options)) {
    if (entry.kind === 'fault') throw entry.problem;
    const { file, line } = entry;
    if (entry.kind === 'game') {
      const { game } = entry;
      const [word, its = color] = [unplayableIn(game), game.tags[REPERTOIRE_TAG]];
      const linesBefore = game.text.slice(0, word?.start).split('\n').length - 1;
      if (word) throw faultAt(file, line + linesBefore, { code: 'moveUnplayable', move: excerpt(word.text) });
      if (its === color) chapters.push({ game, line });
      else notes.push({ code: 'chapterOfOtherColor', line, color: its });
    } else if (entry.notice.code === 'noMoves') notes.push({ code: 'chapterWithoutMoves', line });
    else if (entry.notice.code === 'endDropped' && entry.notice.fault !== 'null')
      throw faultAt(file, line, { code: 'moveUnplayable', move: entry.notice.move });
    else if (entry.kind === 'skipped') throw faultAt(file, line, entry.notice);
    else notes.push(entry.notice);
  }
  return chapters;
}

const BAD_MOVE: readonly number[] = [ERROR_NAGS.mistake, ERROR_NAGS.blunder];

/** Adds chapters to a draft, and keeps what there is to tell of them. */
class ChapterReader {
  /** Each with its number: the moves that are marked as bad, and the player's that are not the first in their position. */
  readonly badMoves: string[] = [];
  readonly secondChoices: string[] = [];
  hasSigns = false;
  readonly #draft: Draft;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  #note(position: Chess, comments: readonly string[]): void {
    this.hasSigns ||= comments.some((comment) => comment.search(ANY_COMMAND) >= 0);
    this.#draft.addNote(position, asNote(comments.join('\n\n')));
  }

  read(start: Chess, { comments, moves }: Line): void {
    this.#note(start, comments);
    let position = start;
    for (const { san, nags, comments, variations } of moves) {
      const [before, move] = [position, parseSan(position, san)];
      if (!move) return;
      const uci = makeUci(move);
      const known = this.#draft.entryAt(before).moves;
      if (before.turn === this.#draft.color && known.length > 0 && !known.includes(uci))
        this.secondChoices.push(numbered(turnOf(before), san));
      this.#draft.add(before, uci);
      position = afterMove(before, moveOf(uci));
      this.#note(position, comments);
      this.hasSigns ||= nags.length > 0;
      for (const variation of variations) {
        // A study shows what not to play in the same way as a second choice.
        const [first] = variation.moves;
        if (before.turn === this.#draft.color && first?.nags.some((nag) => BAD_MOVE.includes(nag)))
          this.badMoves.push(numbered(turnOf(before), first.san));
        else this.read(before, variation);
      }
    }
  }
}

export interface RepertoireImport {
  /** The player's moves that are new, and all that the repertoire now has. */
  added: number;
  moves: number;
  notes: string[];
}

/** All of the files, or nothing. With `replaces`, the repertoire is emptied first. */
export async function importRepertoire(
  { library, say }: Session,
  owned: Owned,
  inputs: Iterable<Input>,
  options: ReadOptions & { replaces?: boolean },
): Promise<RepertoireImport> {
  const [{ player, color }, notes]: [Owned, Notice[]] = [owned, []];
  const chapters = await chaptersIn(inputs, color, options, notes);
  const ownMoves = () => loadRepertoire(library, player, color).ownPlaces.flatMap(({ moves }) => moves).length;

  function addAll(draft: Draft, whole: Repertoire): void {
    if (options.replaces) draft.clear(whole);
    const [reader, waiting] = [new ChapterReader(draft), new Set(chapters)];
    // A chapter may begin in a position that only a later one leads to.
    for (let left = Number.POSITIVE_INFINITY; waiting.size > 0 && waiting.size < left; ) {
      left = waiting.size;
      const known = [draft.repertoire, ...(options.replaces ? [] : [whole])];
      for (const chapter of waiting) {
        const [place] = known.flatMap((each) => each.at(startPosition(chapter.game.fen)) ?? []);
        if (place) reader.read(draft.addLine(wayTo(place)), treeOf(chapter.game));
        if (place) waiting.delete(chapter);
      }
    }
    if (waiting.size === chapters.length) throw new Problem({ code: 'noLinesInFile', color });
    for (const { line } of waiting) notes.push({ code: 'chapterElsewhere', line });
    if (reader.badMoves.length > 0) notes.push({ code: 'badMovesLeftOut', moves: reader.badMoves });
    if (reader.secondChoices.length > 0) notes.push({ code: 'secondChoices', moves: reader.secondChoices });
    if (reader.hasSigns) notes.push({ code: 'signsLeftOut' });
  }

  return library.write(() => {
    const before = options.replaces ? 0 : ownMoves();
    changeRepertoire(library, owned, addAll);
    library.markChanged();
    const moves = ownMoves();
    return { added: moves - before, moves, notes: [...new Set(notes.map((notice) => say(notice)))] };
  });
}

export function repertoireFile({ library }: Session, player: Whose, colors: readonly Color[]) {
  const repertoires = colors.map((color) => loadRepertoire(library, player, color)).filter(({ isEmpty }) => !isEmpty);
  if (repertoires.length === 0) throw new Problem({ code: 'repertoireEmpty' });
  return {
    name: fileNameFor(`${player.name} repertoire ${colors.length > 1 ? '' : colors}`, 'repertoire', 'pgn'),
    text: repertoires.map((repertoire) => repertoirePgn(repertoire, player.name)).join(''),
  };
}
