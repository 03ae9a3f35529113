import type { Command } from 'commander';
import { adviserFor } from '../../../app/analysis/checking.ts';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { type LiveLine, liveLines } from '../../../app/analysis/review.ts';
import { checkedLeaks, leaksIn } from '../../../app/openings/leaks.ts';
import { peersAt } from '../../../app/openings/peers.ts';
import { checkedOpenings, loadTree, type Openings, openingsAt, openingsPgn } from '../../../app/openings/tree.ts';
import { libraryPlayers, resolvePlayer } from '../../../app/players/players.ts';
import type { Color } from '../../../chess/game.ts';
import { formatScore } from '../../../chess/score.ts';
import type { Leak } from '../../../coaching/leak-words.ts';
import { leaksToTell } from '../../../coaching/leak-words.ts';
import { LEAST_SCORED_GAMES, peersInWords } from '../../../openings/repertoire/words.ts';
import type { PeerStep } from '../../../openings/step.ts';
import {
  AFTER_OPENING,
  edgeInWords,
  lineInWords,
  resultsInWords,
  scoreInWords,
  theoryInWords,
} from '../../../openings/words.ts';
import { capitalise, count, listOf, wholePercent } from '../../../wording.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import { interrupted } from '../interrupt.ts';
import { heading, table, wrap } from '../layout.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { writeTo } from '../output.ts';
import { showChecking } from '../reasons.ts';
import { paint, printResult } from '../terminal.ts';
import { leaksText } from '../views/coaching.ts';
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

const PEER_ROWS = 8;

function peersText(peers: PeerStep): string {
  const rows = peers.moves
    .slice(0, PEER_ROWS)
    .map(({ san, opening, share, games, score }) => [
      san,
      opening ?? '',
      wholePercent(share),
      score !== null && (games ?? 0) >= LEAST_SCORED_GAMES ? wholePercent(score) : '',
    ]);
  const head = ['Move', 'Name', 'Played', peers.counted ? "Mover's score" : ''];
  return [heading('At this level'), wrap(peersInWords(peers, peers.level)), table(head, rows, 2)].join('\n');
}

/** A position, with all that is told of it. */
interface Told extends Openings {
  peers: PeerStep;
  /** Where no analysed game has the position. */
  engineLines: LiveLine[];
  costly: Leak[];
}

function openingsText(openings: Told, color: Color | undefined): string {
  const { player, counts, moves, line, peers, engineLines, repertoire, costly, notes } = openings;
  const as = color ? `as ${capitalise(color)}` : 'with both colours (--color chooses one)';
  const lines = engineLines.map(
    ({ score, san }) => `${formatScore(score)}  ${lineInWords([...line, ...san], line.length)}`,
  );
  return [
    wrap(`${paint.bold(player)} ${as}: ${count(counts.games, 'game')}. Results and scores are from ${player}'s side.`),
    positionText(openings).join('\n'),
    repertoire?.moves.length && wrap(`The repertoire has ${listOf(repertoire.moves.map(({ san }) => san))}.`),
    repertoire?.note && wrap(`Note: ${repertoire.note}`),
    moves.length > 0 && movesText(openings),
    peers.moves.length > 0 && peersText(peers),
    lines.length > 0 &&
      [heading("The engine's lines, from White's side"), ...lines.map((each) => wrap(each))].join('\n'),
    ...leaksText(costly),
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
    const openings = await openingsAt(session, view, await loadTree(session, view, everybody), moves);
    const peers = await peersAt(session, view.player, moves);
    // The text tells them only at the start.
    const leaks = flags.json || !openings.lastMove ? (await leaksIn(session, view)).leaks : [];
    const told = await withReasons(session, async (reasons, liveEngine): Promise<Told> => {
      showChecking(reasons);
      const request = { fen: openings.fen, moves: [], effort: 'look' as const };
      const engineLines = openings.best || !flags.reasons ? [] : await liveLines({ liveEngine }, request, interrupted);
      if (flags.json) return { ...openings, peers, engineLines, costly: leaks };
      const advise = adviserFor(session, flags.reasons ? reasons : undefined);
      const costly = await checkedLeaks(leaksToTell(leaks), openings.isReader, advise);
      return { ...(await checkedOpenings(openings, advise)), peers, engineLines, costly };
    });
    await printResult(flags.json, told, (safe) => openingsText(safe, flags.color));
  });
}
