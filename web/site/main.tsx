import { IS_SAMPLE, isInSample } from '../shell/api.ts';
import { mount } from '../shell/mount.tsx';
import { SiteSettings } from './SiteSettings.tsx';
import { SiteStrips } from './SiteStrips.tsx';
import { tab } from './tab.ts';

// A link into the sample or out of it changes only what follows the `#`, which loads nothing by itself.
addEventListener('hashchange', () => isInSample() === IS_SAMPLE || location.reload());

// Scripts have no server to ask. See docs/routes.md.
Object.assign(window, { pawnprint: { fetch: tab.fetch.bind(tab) } });

mount({ strips: <SiteStrips />, settings: <SiteSettings /> });
