import { resolve } from 'node:path';
import { COLORS } from 'chessops/types';
import type { Command } from 'commander';
import { withReasons } from '../../../app/analysis/reasons.ts';
import { proposeRepertoire } from '../../../app/openings/advice.ts';
import { repertoireReport } from '../../../app/openings/overview.ts';
import { importRepertoire, repertoireFile } from '../../../app/openings/repertoire-files.ts';
import { resolvePlayer } from '../../../app/players/players.ts';
import type { Session } from '../../../app/session.ts';
import { type Search, searchWith } from '../../../practice/search.ts';
import { capitalise, count } from '../../../wording.ts';
import { inputsAt } from '../../files.ts';
import { type FilterFlags, filterOf } from '../filters.ts';
import type { GlobalFlags, ReasonsFlag, ScaleFlag } from '../options.ts';
import { isFile, writeTo } from '../output.ts';
import { printResult, warn } from '../terminal.ts';
import { repertoireText } from '../views/repertoire.ts';
import { withSession } from '../with-session.ts';

type Flags = GlobalFlags &
  FilterFlags &
  ScaleFlag &
  Partial<ReasonsFlag> & { output?: string; encoding?: string; replace?: boolean };

const withSearch = <T>(session: Session, work: (search: Search) => Promise<T>): Promise<T> =>
  withReasons(session, (_, engines) => work(searchWith(engines)));

export function run(flags: Flags, paths: string[], command: Command): Promise<void> {
  const [action, { color, json, output }] = [command.name(), flags];
  if (action === 'export' && json && !isFile(output ?? '-')) command.error('error: --json needs --output with a file');
  return withSession(flags, async (session) => {
    const { name, keys } = resolvePlayer(session, flags.player);
    const view = { player: { name, keys }, filter: filterOf(flags), scale: flags.scale };
    if (action === 'import' && color) {
      const owned = { player: view.player, name: flags.player, color };
      const options = { encoding: flags.encoding, replaces: flags.replace };
      const result = await importRepertoire(session, owned, inputsAt(paths), options);
      for (const note of result.notes) warn(note);
      const text = `Added ${count(result.added, 'move')}. The repertoire as ${capitalise(color)} now has ${count(result.moves, 'move')}.`;
      return printResult(json, result, () => text);
    }
    if (action === 'export') {
      await writeTo(output, [repertoireFile(session, view.player, color ? [color] : COLORS).text]);
      if (output && isFile(output)) await printResult(json, { file: resolve(output) }, ({ file }) => `Wrote ${file}.`);
      return;
    }
    return withSearch(session, async (search) => {
      const proposal =
        action === 'propose' ? await proposeRepertoire(session, view, { name: flags.player }, search) : undefined;
      const report = await repertoireReport(session, view, flags.reasons === false ? undefined : search);
      await printResult(json, { ...report, notes: [], ...proposal }, repertoireText);
    });
  });
}
