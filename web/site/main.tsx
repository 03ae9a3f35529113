import './require-fit.ts';
import { mount } from '../shell/mount.tsx';
import { SiteSettings } from './SiteSettings.tsx';
import { SiteStrips } from './SiteStrips.tsx';
import { library } from './tab.ts';

Object.assign(window, { pawnprint: library });

// A page around this one could trick the user into clicks, and a static host may send no header to forbid it.
if (window.top === window) mount({ strips: <SiteStrips />, settings: <SiteSettings /> });
else {
  const link = { href: location.href, target: '_blank', textContent: 'Open Pawnprint in its own tab' };
  document.querySelector('main')?.replaceChildren(Object.assign(document.createElement('a'), link));
}
