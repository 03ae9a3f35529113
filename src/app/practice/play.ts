// A game from any position against an opponent of some level, and keeping it for a review.

import { INITIAL_FEN } from 'chessops/fen';
import { opposite } from 'chessops/util';
import { at } from '../../at.ts';
import type { Color, Result } from '../../chess/game.ts';
import { sanLine } from '../../chess/notation.ts';
import { fenOf, positionAt } from '../../chess/position.ts';
import { counted, type Whose } from '../../choices/view.ts';
import { USUAL_LEVEL } from '../../human/level.ts';
import { plainLine } from '../../pgn/tree.ts';
import { makePgn } from '../../pgn/writer.ts';
import type { Spot } from '../../practice/card.ts';
import { OPPONENT_NAME, replyOf } from '../../practice/opponent.ts';
import { replayTo, searchWith } from '../../practice/search.ts';
import { Problem } from '../../problem.ts';
import { inputOf } from '../../sources/input.ts';
import { findWholeGame } from '../../store/games.ts';
import { gameIds } from '../../store/listing.ts';
import { capitalise } from '../../wording.ts';
import { importGames } from '../intake/import.ts';
import { requireLine } from '../legal.ts';
import { subjectFor } from '../players/players.ts';
import type { Session } from '../session.ts';
import { playerViewOf } from '../views.ts';
import type { Workspace } from '../workspace.ts';

/** At the site and speed of one of their games, or else of their newest. */
export async function playersLevel({ library, host }: Session, player: Whose, gameId?: string): Promise<number> {
  const subject = subjectFor(library, player);
  const [newest] = gameIds(library, counted({ player, filter: { last: 1 } }));
  for (const id of [gameId, newest]) {
    const game = id === undefined ? undefined : findWholeGame(library, id);
    const color = game && subject.colorIn(game);
    if (game && color) return (await host.model.levelsFor(subject)(game))[color];
  }
  return USUAL_LEVEL;
}

/** With many new games it takes a second, which the first review of a visit would otherwise wait for. */
export async function fitLevelAhead(workspace: Workspace): Promise<void> {
  if (await workspace.host.model.isAtHand()) await playersLevel(workspace, (await playerViewOf(workspace, {})).player);
}

/** In UCI. Null where the game is over. */
export async function opponentsMove(
  { host, liveEngine }: Workspace,
  { level, seed, ...line }: Spot & { level: number; seed: number },
): Promise<string | null> {
  const spot = requireLine(line);
  if (replayTo(spot).endings.at(-1)) return null;
  return replyOf({ weights: await host.model.weights(), level, seed }, spot, searchWith(liveEngine));
}

export interface PlayedOn extends Spot {
  /** The player's side. */
  color: Color;
  level: number;
  hasResigned: boolean;
  /** When it began. It tells two games with the same first moves apart. */
  at: string;
}

function resultOf({ color, hasResigned }: PlayedOn, spot: Spot): Result {
  const { endings, positions } = replayTo(spot);
  const lossFor = (loser: Color) => (loser === 'white' ? '0-1' : '1-0');
  if (endings.at(-1) === 'checkmate') return lossFor(at(positions, spot.moves.length).turn);
  if (endings.at(-1)) return '1/2-1/2';
  return hasResigned ? lossFor(color) : '*';
}

/** As a game against a computer, which figures leave out. Returns its id. */
export async function keepPlayed(workspace: Workspace, player: Whose | null, played: PlayedOn): Promise<string> {
  workspace.requireOwn();
  const { color, level } = played;
  const spot = requireLine(played);
  const [start, result, other] = [positionAt(spot, 0), resultOf(played, spot), capitalise(opposite(color))];
  const [date = '', time = ''] = played.at.replaceAll('-', '.').split(/[TZ]/);
  const tags = {
    Event: 'Play from here',
    Date: date,
    UTCDate: date,
    UTCTime: time.slice(0, 'hh:mm:ss'.length),
    [capitalise(color)]: player?.name ?? '?',
    ...(player && { [`${capitalise(color)}Elo`]: String(await playersLevel(workspace, player)) }),
    [other]: OPPONENT_NAME,
    [`${other}Elo`]: String(level),
    [`${other}Type`]: 'program',
    ...(played.hasResigned && { Termination: `${capitalise(color)} resigned` }),
  };
  const fen = fenOf(start) === INITIAL_FEN ? null : spot.fen;
  const text = makePgn({ fen, result, tags }, plainLine(sanLine(start, spot.moves)));
  const ids: string[] = [];
  await workspace.change((session) =>
    importGames(session, [inputOf('The game', text)], { onGame: (id) => ids.push(id) }),
  );
  workspace.analysis.restart();
  if (!ids[0]) throw new Problem({ code: 'illegalLine' });
  return ids[0];
}
