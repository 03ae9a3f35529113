import { mount } from './shell/mount.tsx';

mount();
