import type { PageHost } from '../shell/page-host.ts';

export const host: PageHost = {
  fetch: (path, init) => fetch(path, init),
  whenAway: 'Pawnprint is not answering. Start it again, and this page will carry on.',
  here: () => location,
  hrefOf: (address) => address,
  router: {},
};
