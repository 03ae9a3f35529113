import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import type { PageHost } from '../shell/page-host.ts';
import { library } from '../site/tab.ts';

/** A static host has one page, so the whole address goes after the `#`, where the host never sees it either. */
function here() {
  const [, pathname = '/', search = ''] = /^#(\/[^?]*)(\?.*)?$/.exec(location.hash) ?? [];
  return { pathname, search };
}

const hrefOf = (address: string): string => `#${address}`;
const goTo: typeof navigate = (address, options) => navigate(hrefOf(String(address)), options);

export const host: PageHost = {
  fetch: (path, init) => library.fetch(path, init),
  whenAway: "The tab that held Pawnprint's library was closed just then. Check whether this was done, and try again.",
  here,
  hrefOf,
  router: {
    hook: () => [useLocationProperty(() => here().pathname), goTo],
    searchHook: () => useLocationProperty(() => here().search),
  },
};
