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
  whenAway: 'Another Pawnprint tab was closed just then, and your last change may not have been saved. Try it again.',
  here,
  hrefOf,
  router: {
    hook: () => [useLocationProperty(() => here().pathname), goTo],
    searchHook: () => useLocationProperty(() => here().search),
  },
};
