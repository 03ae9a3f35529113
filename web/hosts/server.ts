import type { PageHost } from '../shell/page-host.ts';
import { fetchWithPass, takeSecretFromAddress } from './secrets.ts';

takeSecretFromAddress();
// Pasted into an open page, the address may differ only after the `#`, which loads nothing.
addEventListener('hashchange', takeSecretFromAddress);

export const host: PageHost = {
  fetch: fetchWithPass,
  whenAway: 'Pawnprint is not answering. Start it again, and this page will carry on.',
  here: () => location,
  hrefOf: (address) => address,
  router: {},
};
