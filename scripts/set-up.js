import { makeReady } from './ready.js';

makeReady();
