import type { EnginePool } from '../engine/pool.ts';
import { type Look, lookWith } from '../training/spot.ts';

/** Each search waits its own turn, so that a move to be judged never waits for a whole card to be made. */
export const lookOf = ({ liveEngine }: { liveEngine: EnginePool }): Look => lookWith((task) => liveEngine.run(task));
