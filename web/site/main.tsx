import { IS_SAMPLE, isInSample } from '../shell/api.ts';
import { mount } from '../shell/mount.tsx';
import { SiteSettings } from './SiteSettings.tsx';
import { SiteStrips } from './SiteStrips.tsx';
import { library } from './tab.ts';

// A link into the sample or out of it changes only what follows the `#`, which loads nothing by itself.
addEventListener('hashchange', () => isInSample() === IS_SAMPLE || location.reload());

Object.assign(window, { pawnprint: library });

mount({ strips: <SiteStrips />, settings: <SiteSettings /> });
