import type { Setup } from '../../src/browser/protocol.ts';
import { Tab } from '../../src/browser/tab.ts';

/** From the build. The files' addresses are relative to the page. */
declare const SITE: Pick<Setup, 'build' | 'version' | 'files'>;

/** They stand in the page beside its content security policy, which must name the same two. */
const addressOf = (site: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="${site}"]`)?.content ?? '';

const files = Object.entries(SITE.files).map(([name, path]) => [name, new URL(path, location.href).href]);

export const IS_HANDHELD = matchMedia('(pointer: coarse)').matches;
export const VERSION = SITE.version;

export const tab = new Tab({
  ...SITE,
  files: Object.fromEntries(files),
  sites: { lichess: addressOf('lichess'), chesscom: addressOf('chesscom') },
  device: {
    cores: navigator.hardwareConcurrency,
    memory: (navigator as { deviceMemory?: number }).deviceMemory,
    isHandheld: IS_HANDHELD,
  },
});

/** The routes. Scripts have no server to ask, so they find this as `pawnprint`: see docs/reference/routes.md. */
export const library = { fetch: tab.fetch.bind(tab) };
