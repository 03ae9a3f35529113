export interface Device {
  cores: number;
  /** In gigabytes, where the browser tells. */
  memory: number | undefined;
  isHandheld: boolean;
}

/** An engine takes about 120 MB, and a browser ends a tab long before the device's memory is used up. */
const ENGINES_A_GIGABYTE = { handheld: 0.5, other: 1 };
const ASSUMED_GIGABYTES = { handheld: 4, other: 8 };

/** How many engines may run at once. Half of a phone's cores are slow ones, and it has no fan. */
export function enginesFor({ cores, memory, isHandheld }: Device): number {
  const kind = isHandheld ? 'handheld' : 'other';
  const byMemory = (memory ?? ASSUMED_GIGABYTES[kind]) * ENGINES_A_GIGABYTE[kind];
  return Math.max(1, Math.floor(Math.min(isHandheld ? cores / 2 : cores, byMemory)));
}
