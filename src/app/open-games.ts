import type { AnalysedGame } from '../chess/evaluation.ts';
import { whoOf } from '../chess/who.ts';
import type { Whose } from '../choices/view.ts';
import type { GameToShow, OpenGame } from '../patterns/illustrator.ts';
import { playedAt } from '../pgn/dates.ts';
import { damageOf, findGameOrDamage } from '../store/games.ts';
import { findAnalysed } from './analyses.ts';
import type { Session } from './session.ts';
import { colorOf } from './teller.ts';

export const seenByPlayer = (player: Whose, { game, analysis }: AnalysedGame): GameToShow => ({
  game,
  analysis,
  side: colorOf(player, whoOf(game, 'white')),
  playedAt: playedAt(game.tags),
});

/** Opens the games that a history's survey refers to. */
export const gameOpener =
  ({ library, tell }: Session, player: Whose, evaluator: string | null): OpenGame =>
  (id) => {
    const analysed = findAnalysed(library, id, evaluator ?? undefined);
    const game = analysed ? undefined : findGameOrDamage(library, id);
    if (game && 'isDamaged' in game) tell(damageOf(game));
    else if (game) tell({ code: 'analysisUnreadable', id });
    return analysed && seenByPlayer(player, analysed);
  };
