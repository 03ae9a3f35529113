import { useMutation } from '@tanstack/react-query';
import { GAME_FORMATS, type GameFormat } from '../../src/choices/formats.ts';
import { count } from '../../src/wording.ts';
import { API_BASE, api } from '../shell/api.ts';
import { useParams } from '../shell/params.ts';
import { saveFile } from '../shell/save-file.ts';
import { Choice } from '../widgets/Field.tsx';
import { ErrorNote } from '../widgets/states.tsx';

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
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => saveFile(await api.export.$post({ query, json: { ids: [...ticked] } })),
  });
  return (
    <>
      <Choice
        label="Export as"
        options={GAME_FORMATS.map((each) => [each, FORMATS[each]])}
        value={format}
        onChange={(value) => change({ format: value, offset: params.offset })}
      />
      {ticked.length === 0 ? (
        <a className="button" href={API_BASE + api.export.$path({ query })} download>
          Export
        </a>
      ) : (
        <button type="button" aria-disabled={isPending} onClick={() => isPending || mutate()}>
          {isPending ? 'Exporting…' : `Export ${count(ticked.length, 'game')}`}
        </button>
      )}
      <ErrorNote error={error} />
    </>
  );
}
