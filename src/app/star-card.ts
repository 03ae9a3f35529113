import { startPosition } from '../chess/position.ts';
import type { Drill } from '../training/drill.ts';
import { starredDrill } from '../training/drills/starred.ts';
import { spotAt } from '../training/examine.ts';
import { originOf, type Star } from '../training/lesson.ts';
import { recommendedIn } from '../training/recommended.ts';
import type { Sitting } from '../training/sitting.ts';
import { lookOf } from './look.ts';
import { ownKeysOf } from './owners.ts';
import { answerInGame } from './star-answers.ts';
import type { Workspace } from './workspace.ts';

/** A lesson's position as a card. Undefined for one in which the game is over. */
export async function starCard(
  workspace: Workspace,
  { title, player, scale }: Sitting,
  star: Star,
): Promise<Drill | undefined> {
  const [position, { source }, { liveEngine, reasons }] = [startPosition(star.fen), star, workspace];
  if (position.isEnd()) return undefined;
  const look = lookOf(workspace);
  const about = {
    theme: 'lessons' as const,
    why: `It is part of the lesson "${title}".`,
    owner: ownKeysOf(workspace.library, player.name)[0],
    played: [],
  };
  const inGame = await answerInGame(workspace, star, { liveEngine, reasons, scale });
  if (!source || !inGame)
    return { ...about, game: null, ...(await starredDrill(star, { fen: star.fen, moves: [] }, () => [], look)) };
  const [{ gameId, ply }, { analysed, played }] = [source, inGame];
  const { uci, explanation } = played;
  return {
    ...about,
    game: { gameId, ply, caption: originOf(star) ?? '' },
    ...(await starredDrill(star, spotAt(analysed, ply), recommendedIn(analysed, ply), look)),
    ...(explanation && uci !== star.answer && { reason: explanation.text, played: [uci, ...explanation.refutation] }),
  };
}
