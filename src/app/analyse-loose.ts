import { analysisFromEvals } from '../analysis/file-evals.ts';
import type { Game } from '../chess/game.ts';
import { isBeingPlayed } from '../pgn/live.ts';
import type { Reasons } from './reasons.ts';
import { type Outcome, type Run, runTasks, type Task } from './scheduler.ts';

/**
 * Analyses games side by side, and delivers them one at a time in the order given. Nothing is stored. A file's scores
 * are explained by `reasons`, if there is one.
 */
export function analyseLoose<Item extends { game: Game }>(
  items: AsyncIterable<Item> | Iterable<Item>,
  { useEvals, reasons, ...run }: Run & { useEvals?: boolean; reasons?: Reasons },
  deliver: (item: Item, outcome: Outcome) => Promise<void> | void,
): Promise<void> {
  const undelivered: { item: Item; outcome?: Outcome }[] = [];
  let delivery = Promise.resolve();

  async function deliverFinished(): Promise<void> {
    for (let next = undelivered[0]; next?.outcome; next = undelivered[0]) {
      undelivered.shift();
      await deliver(next.item, next.outcome);
    }
  }

  async function* tasks(): AsyncGenerator<Task> {
    for await (const item of items) {
      const place: (typeof undelivered)[number] = { item };
      undelivered.push(place);
      const settle = (outcome: Outcome) => {
        place.outcome = outcome;
        delivery = delivery.then(deliverFinished);
        return delivery;
      };
      const analysis = useEvals ? analysisFromEvals(item.game) : undefined;
      const scored = analysis && { game: item.game, analysis };
      if (isBeingPlayed(item.game)) await settle({ failure: { code: 'gameInProgress' } });
      else if (scored) await settle((await reasons?.explained(scored)) ?? scored);
      else yield { game: item.game, settle };
    }
  }

  return runTasks(tasks, run);
}
