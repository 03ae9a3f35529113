// Keeps one whole version of the site for use offline. A new version waits until no tab uses the old one, or until the
// only tab asks for it, so no page ever loses the files that it runs on.

import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;
/** The build puts the list here. */
declare const SITE_FILES: PrecacheEntry[];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const appPages = [self.registration.scope, `${self.registration.scope}index.html`];
  const isAlone = pages.filter(({ url }) => appPages.includes(url.replace(/[?#].*/, ''))).length <= 1;
  reply?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
