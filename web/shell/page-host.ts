import type { BaseLocationHook, BaseSearchHook } from 'wouter';

/** All that the pages know of where they run. The build picks one of `web/hosts` as `#host`. */
export interface PageHost {
  /** For the routes. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  /** What to say when that fails. */
  whenAway: string;
  /** The app's own address, wherever in the browser's it is kept. */
  here(): { pathname: string; search: string };
  hrefOf(address: string): string;
  router: { hook?: BaseLocationHook; searchHook?: BaseSearchHook };
}
