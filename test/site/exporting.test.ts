import { test } from 'vitest';
import { pgnOf } from '../support/games.ts';
import { beforeWorkers } from '../support/site-files.ts';
import { visitSite } from '../support/visit.ts';

const SCORED =
  '1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Qh5 {[%eval -0.1]} Nc6 {[%eval -0.1]} 3. Qxf7+ {[%eval -7]} 0-1';

test('an export that waits for the engine shows how far it is', async () => {
  const { openTab, context } = await visitSite();
  // No engine gets a word, so the export stays at the game that lacks its reasons.
  const deafEngines = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (typeof message !== 'string') post.call(this, message);
    };
  };
  await context.addInitScript(beforeWorkers, `(${deafEngines})()`);
  const { page, post, bytes, goTo, click, seen } = await openTab('labels');
  await post('settings', { paused: true, player: 'A' });
  const games =
    pgnOf({ White: 'A', Black: 'B', Date: '2025.01.01' }) +
    pgnOf({ White: 'A', Black: 'C', Date: '2025.01.02' }, SCORED);
  await bytes('import?useEvals=true', games);
  await goTo('games?tick=true');
  await click('Export all');
  await page.getByRole('progressbar', { name: 'Export' }).waitFor();
  await seen('1 of 2 games');
});
