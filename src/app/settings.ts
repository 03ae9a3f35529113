import { SETTING_ENTRIES, type Settings } from '../choices/settings.ts';
import { loadSettings } from '../store/settings.ts';
import type { Session } from './session.ts';

/** A stored value that does not fit gives way to the default. */
export function settingsOf({ library, host }: Session): Settings {
  const stored = loadSettings(library);
  const values = SETTING_ENTRIES.map(([name, { shape, initial }]) => [
    name,
    shape.safeParse(stored[name]).data ?? initial(host),
  ]);
  return Object.fromEntries(values);
}
