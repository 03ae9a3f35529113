// The filters of a page that has a switch of its own for the colour.

import { PANEL_FILTERS, type Params } from '../shell/params.ts';

export const OTHER_FILTERS = PANEL_FILTERS.filter(([name]) => name !== 'color');

export const OTHERS_OFF: Params = Object.fromEntries(OTHER_FILTERS.map(([name]) => [name, undefined]));

export const hasOtherFilters = (params: Params): boolean => OTHER_FILTERS.some(([name]) => params[name]);
