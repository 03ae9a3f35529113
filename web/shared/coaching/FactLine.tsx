import type { Fact } from '../../../src/history/lists.ts';
import type { Params } from '../../shell/params.ts';
import { ListLink } from './ListLink.tsx';

export const FactLine = ({
  text,
  list,
  under,
  className,
  name = 'See them',
}: Fact & { under: Params; className?: string; name?: string }) => (
  <p className={className}>
    {text}{' '}
    {list && (
      <ListLink className="see" list={list} under={under}>
        {name}
      </ListLink>
    )}
  </p>
);
