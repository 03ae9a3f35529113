import { mount } from '../shell/mount.tsx';
import { SiteSettings } from './SiteSettings.tsx';
import { SiteStrips } from './SiteStrips.tsx';
import { library } from './tab.ts';

Object.assign(window, { pawnprint: library });

mount({ strips: <SiteStrips />, settings: <SiteSettings /> });
