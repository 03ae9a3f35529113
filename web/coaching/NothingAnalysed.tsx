import { useStatus } from '../shell/api.ts';
import { Empty } from '../widgets/states.tsx';

export function NothingAnalysed() {
  const isAnalysing = useStatus().data?.analysis.effort === 'quick';
  return (
    <Empty title="No analysed games here yet">
      {isAnalysing
        ? 'The first results will appear in a moment.'
        : 'Loosen the filters, resume the analysis or add games.'}
    </Empty>
  );
}
