import { GAME_FORMATS, type GameFormat } from '../../src/choices/formats.ts';
import { count } from '../../src/wording.ts';
import { Download } from '../shared/widgets/Download.tsx';
import { Choice } from '../shared/widgets/Field.tsx';
import { api } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';

const FORMATS: Record<GameFormat, string> = {
  pgn: 'Annotated PGN',
  csv: 'CSV of games',
  'moves-csv': 'CSV of moves',
  json: 'JSON',
};

interface Props {
  selection: Record<string, string | undefined>;
  ticked: readonly string[];
}

/** Of the ticked games, or without any, of all that are listed. */
export function Export({ selection, ticked }: Props) {
  const { params, change } = useParams();
  const format = GAME_FORMATS.find((known) => known === params.format) ?? 'pgn';
  const query = { ...selection, format };
  const file = () =>
    ticked.length > 0 ? api.export.$post({ query, json: { ids: [...ticked] } }) : api.export.$get({ query });
  return (
    <>
      <Choice
        label="Export as"
        options={GAME_FORMATS.map((each) => [each, FORMATS[each]])}
        value={format}
        onChange={(value) => change({ format: value, offset: params.offset })}
      />
      <Download file={file}>Export{ticked.length > 0 && ` ${count(ticked.length, 'game')}`}</Download>
    </>
  );
}
