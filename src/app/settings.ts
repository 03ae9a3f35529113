import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { EFFORTS } from '../chess/evaluation.ts';
import { MOST_WORKERS } from '../engine/pool.ts';
import { SCALES } from '../grading/labels.ts';
import type { Library } from '../store/library.ts';
import { loadSettings } from '../store/settings.ts';

/** The web app's choices. The command line takes its own from flags, apart from the contact. */
export const Settings = z.strictObject({
  effort: z.enum(EFFORTS),
  workers: z.int().min(1).max(MOST_WORKERS),
  scale: z.enum(SCALES),
  /** Sent to the chess sites with each request. */
  contact: z.string().max(200),
  paused: z.boolean(),
  /** Whose pages open first. */
  player: z.string().max(10_000),
});
export type Settings = z.infer<typeof Settings>;

export function settingsOf(library: Library): Settings {
  const stored = loadSettings(library);
  const { effort, workers, scale, contact, paused, player } = Settings.shape;
  return {
    effort: effort.catch('standard').parse(stored.effort),
    workers: workers.catch(availableParallelism()).parse(stored.workers),
    scale: scale.catch('centipawn').parse(stored.scale),
    contact: contact.catch('').parse(stored.contact),
    player: player.catch('').parse(stored.player),
    paused: paused.catch(false).parse(stored.paused),
  };
}
