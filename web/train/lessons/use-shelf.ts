import { useMutation } from '@tanstack/react-query';
import { api, queries, useRead } from '../../shell/api.ts';

export const useShelf = () => useRead(api.lessons, {});

const refreshShelf = () =>
  Promise.all(
    [api.lessons.$path(), api.practice.course.$path()].map((path) =>
      queries.invalidateQueries({ queryKey: ['read', path] }),
    ),
  );

/** Changes are sent in the order in which they were made, and each ends once the pages show it. */
export const useShelfChange = <Given, Reply>(send: (given: Given) => Promise<Reply>) =>
  useMutation({ mutationFn: send, onSettled: refreshShelf, scope: { id: 'shelf' } });
