import type { Command } from 'commander';
import { adviserFor } from '../../../app/analysis/checking.ts';
import { checkedOpenings, loadTree, type Openings, openingsAt, openingsPgn } from '../../../app/coaching/openings.ts';
import { libraryPlayers, resolvePlayer } from '../../../app/players/players.ts';
import type { Color } from '../../../chess/game.ts';
import { formatScore } from '../../../chess/score.ts';
import type { CostlyPosition } from '../../../openings/costly.ts';
import {
  AFTER_OPENING,
  edgeInWords,
  lineInWords,
  resultsInWords,
  scoreInWords,
  theoryInWords,
} from '../../../openings/words.ts';
import { capitalise, count } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import { heading, table, wrap } from '../layout.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { writeTo } from '../output.ts';
import { withChecks } from '../reasons.ts';
import { paint, printResult } from '../terminal.ts';
import { withSession } from '../with-session.ts';

function positionText(openings: Openings): string[] {
  const { line, opening, games, ended, lastMove, best, eval: score } = openings;
  const verdict = lastMove?.why && `${lineInWords(line, line.length - 1)}: ${lastMove.label}. ${lastMove.why}`;
  return [
    paint.bold(wrap(lineInWords(line) || 'The starting position')),
    opening && `${opening.eco} ${opening.name}`,
    theoryInWords(openings),
    games === 0 ? 'None of these games reached this position.' : `${resultsInWords(openings)}.`,
    ended > 0 && `${count(ended, 'game')} ended here.`,
    verdict,
    best && score && `The engine plays ${best.san} (${formatScore(score)} for White).`,
  ].flatMap((text) => (text ? wrap(text) : []));
}

function movesText({ moves, line, theoryPlies }: Openings): string {
  const isInTheory = theoryPlies === line.length;
  const rows = moves.map((move) => [
    `${move.san}${isInTheory && !move.isTheory ? ' *' : ''}`,
    move.label === 'none' ? '' : (move.label ?? ''),
    move.games,
    move.wins,
    move.draws,
    move.losses,
    scoreInWords(move),
    edgeInWords(move.afterOpening),
    move.lastPlayed ?? '',
  ]);
  const head = ['Move', 'Label', 'Games', 'Won', 'Drawn', 'Lost', 'Score', AFTER_OPENING, 'Last'];
  const leaves = isInTheory && moves.some((move) => !move.isTheory);
  return table(head, rows, 2) + (leaves ? `\n${paint.dim('* leaves named theory')}` : '');
}

function costlyText(position: CostlyPosition, index: number): string {
  const { line, points, isCurrent, summary, move, why } = position;
  return `${wrap(`${lineInWords(line) || 'The first move'}${isCurrent ? '' : ' (has stopped)'}`, '   ', `${index + 1}. `)}\n${paint.dim(wrap(`${summary} An estimated ${points.toFixed(1)} points. ${move.san}: ${why}`, '   '))}`;
}

function openingsText(openings: Openings, color: Color | undefined): string {
  const { player, counts, moves, line, costly, notes } = openings;
  const as = color ? `as ${capitalise(color)}` : 'with both colours (--color chooses one)';
  return [
    wrap(`${paint.bold(player)} ${as}: ${count(counts.games, 'game')}. Results and scores are from ${player}'s side.`),
    positionText(openings).join('\n'),
    moves.length > 0 && movesText(openings),
    line.length === 0 &&
      costly.length > 0 &&
      [heading('The positions that cost most'), ...costly.map(costlyText)].join('\n'),
    notes.length > 0 && paint.dim(notes.map((note) => wrap(note)).join('\n')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

type Flags = GlobalFlags &
  FilterFlags &
  ReasonsFlag &
  ScaleFlag & { moves: string; format: 'text' | 'pgn'; output?: string };

export function run(flags: Flags, words: string[], command: Command): Promise<void> {
  const [isPgn, moves] = [flags.format === 'pgn', [flags.moves, ...words].join(' ')];
  if (isPgn && flags.json) command.error('error: --json cannot be used with --format pgn');
  if (!isPgn && flags.output !== undefined) command.error('error: --output needs --format pgn');
  return withSession(flags, async (session) => {
    const everybody = libraryPlayers(session.library);
    const view = {
      player: resolvePlayer(session, flags.player, everybody),
      filter: filterOf(flags),
      scale: flags.scale,
    };
    if (isPgn) return writeTo(flags.output, [openingsPgn(view, await loadTree(session, view, everybody), moves)]);
    const openings = openingsAt(session, view, await loadTree(session, view, everybody), moves);
    const shown = flags.json
      ? openings
      : await withChecks(session, flags, (reasons) => checkedOpenings(openings, adviserFor(session, reasons)));
    await printResult(flags.json, shown, (safe) => openingsText(safe, flags.color));
  });
}
