// What one verdict for each shared move changes and costs, beside a quick pass. `--data` names a folder to keep it in.
import { parseArgs } from 'node:util';
import { earlyPlies } from '../src/analysis/shared-moves.ts';
import { findAnalysed } from '../src/app/analysis/analyses.ts';
import { settleSharedMoves } from '../src/app/analysis/settle.ts';
import { inSession } from '../src/app/library/open.ts';
import type { Session } from '../src/app/session.ts';
import { makePath, Path } from '../src/chess/path.ts';
import { EVERY_GAME } from '../src/choices/view.ts';
import { reviewGame } from '../src/explain/review.ts';
import type { ReviewedMove } from '../src/explain/reviewed-move.ts';
import { isError } from '../src/grading/labels.ts';
import { nodeHost } from '../src/node/host.ts';
import { sayWith } from '../src/notices/notice.ts';
import { gameIds } from '../src/store/listing.ts';
import { dataPath } from './data.ts';
import { measure, scratchPath } from './measure.ts';

const { values } = parseArgs({
  options: { history: { type: 'string', default: 'chesscom-750' }, data: { type: 'string' } },
});
const data = values.data ?? scratchPath('library');
await measure(['import', dataPath(`histories/${values.history}.pgn`), '--data', data]);
const quick = await measure(['analyse', '--effort', 'quick', '--no-settle', '--data', data]);

function disagreementsIn({ library }: Session) {
  const plays = new Map<number, ReviewedMove[]>();
  for (const { game, analysis } of gameIds(library, EVERY_GAME).flatMap((id) => findAnalysed(library, id) ?? [])) {
    const [path, { moves }] = [new Path(makePath(game)), reviewGame(game, analysis, 'centipawn')];
    for (const ply of earlyPlies(path))
      plays.set(path.step(ply), [...(plays.get(path.step(ply)) ?? []), ...moves.slice(ply, ply + 1)]);
  }
  const shared = [...plays.values()].filter((moves) => moves.length > 1);
  const differing = (of: (move: ReviewedMove) => unknown) =>
    shared.filter((moves) => new Set(moves.map(of)).size > 1).length;
  return {
    'shared moves': shared.length,
    'with several labels': differing(({ label }) => label),
    'an error in some games only': differing(({ label }) => isError(label)),
    'with several sentences': differing(({ explanation }) => explanation?.text),
  };
}

await inSession(nodeHost({ data }), { say: sayWith({}), tell: console.error }, async (session) => {
  const [before, start] = [disagreementsIn(session), performance.now()];
  await settleSharedMoves(session, {});
  const seconds = Math.round((performance.now() - start) / 1000);
  console.table({
    'quick pass': { ...before, seconds: quick.seconds },
    settled: { ...disagreementsIn(session), seconds },
  });
  console.log(`Settling takes ${(seconds / quick.seconds).toFixed(2)} times as long as the quick pass`);
});
