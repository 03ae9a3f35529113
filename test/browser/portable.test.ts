import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { analyseGames, findPatterns, parseGames } from '../../src/index.ts';
import { launchChromium } from '../support/browser.ts';
import { pgnOf } from '../support/games.ts';
import { newFile, ROOT } from '../support/program.ts';
import { lichessGame } from '../support/sites.ts';

const from = (path) => JSON.stringify(join(ROOT, 'src', path));
const ENTRY = `
  export { createApi } from ${from('api/api.ts')};
  export { Service } from ${from('app/service.ts')};
  import { analysisFromEvals } from ${from('analysis/file-evals.ts')};
  import { Intake } from ${from('app/intake.ts')};
  import { findLoosePatterns } from ${from('app/loose-patterns.ts')};
  import { sayWith } from ${from('notices/notice.ts')};
  import { inputOf } from ${from('sources/input.ts')};

  export async function reportOn(bytes) {
    const [say, analysed] = [sayWith({}), []];
    const input = inputOf('games', new Blob([new Uint8Array(bytes)]).stream());
    for await (const { game } of new Intake(say).read([input], {})) analysed.push({ game, analysis: analysisFromEvals(game) });
    return findLoosePatterns(analysed, { scale: 'centipawn', goals: [] }, say);
  }`;

test('the core bundles without a Node module, and gives the same report in a browser', async () => {
  const builtins = [];
  const [{ output }] = await build({
    logLevel: 'silent',
    configFile: false,
    plugins: [{ name: 'watch', enforce: 'pre', resolveId: (id) => void (isBuiltin(id) && builtins.push(id)) }],
    build: { write: false, lib: { entry: newFile('core.js', ENTRY), name: 'core', formats: ['iife'] } },
  });
  expect(builtins).toEqual([]);

  const pgn = (Black) => pgnOf({ White: 'Müller', Black }, '1. f3 {[%eval -2.5]} *');
  const record = lichessGame(1, {
    players: { white: { user: { name: 'Müller' } } },
    moves: 'f3',
    analysis: [{ eval: -250 }],
  });
  const zip = zipSync({
    'a.pgn': Buffer.from(pgn('A'), 'latin1'),
    'b.pgn.gz': gzipSync(pgn('B')),
    'c.ndjson': Buffer.from(JSON.stringify(record)),
  });
  const inNode = findPatterns(
    (await analyseGames((await parseGames(zip)).games, { useEvals: true, reasons: false })).analysed,
  );
  expect(inNode).toMatchObject({ player: 'Müller', repeats: [{ times: 3 }] });

  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate((bytes) => core.reportOn(bytes), [...zip])).toEqual(inNode);
  await browser.close();
});
