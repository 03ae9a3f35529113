import { COLORS } from 'chessops/types';
import { capitalise } from '../wording.ts';
import type { Color, Game } from './game.ts';
import { siteOf } from './origin.ts';

type Players = Pick<Game, 'white' | 'black' | 'tags'>;

/** Lichess's own levels, and an engine with its version. An account's name has no space, so none is taken for these. */
const ENGINE_NAME = /^(?:lichess AI level \d|(?:Stockfish|Komodo|Houdini|Rybka|Crafty|GNU Chess|Lc0) (?:level |v)?\d)/i;

/** Chess.com's bots have people's names, so the game says it. */
const AGAINST_COMPUTER = /^(?:(?:play )?vs\.? (?:bot|computer|coach)|computer opponent)$/i;
const COMPUTER_GAME = /chess\.com\/(?:analysis\/)?game\/computer\//i;

function isComputer(game: Players, color: Color): boolean {
  const tag = (name: string) => game.tags[`${capitalise(color)}${name}`]?.toLowerCase();
  if (tag('Type') === 'program' || tag('Title') === 'bot' || tag('IsComp') === 'yes') return true;
  return ENGINE_NAME.test(game[color]) || (game[color].endsWith('-BOT') && siteOf(game.tags) !== 'lichess');
}

/** Whether a program had either side. */
export const hasComputer = (game: Players): boolean =>
  AGAINST_COMPUTER.test(game.tags.Event ?? '') ||
  COMPUTER_GAME.test(game.tags.Link ?? '') ||
  COLORS.some((color) => isComputer(game, color));
