import { useMutation } from '@tanstack/react-query';
import { api, queries, useRead } from '../../shell/api.ts';

export const useShelf = () => useRead(api.lessons, {});

const refreshShelf = () => queries.invalidateQueries({ queryKey: ['read', api.lessons.$path()] });

/** Changes are sent in the order in which they were made, and each ends once the pages show it. */
export const useShelfChange = <Given, Reply>(send: (given: Given) => Promise<Reply>) =>
  useMutation({ mutationFn: send, onSettled: refreshShelf, scope: { id: 'shelf' } });
