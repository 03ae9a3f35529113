import { useMutation } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import type { PlayerProfile } from '../../../src/api/replies.ts';
import { fileNameFor } from '../../../src/export/file-name.ts';
import { Dialog } from '../../shared/widgets/Dialog.tsx';
import { filtersInWords } from '../../shared/widgets/filter-words.ts';
import { ErrorNote } from '../../shared/widgets/states.tsx';
import { useParams } from '../../shell/params.ts';
import { save, share } from '../../shell/save-file.tsx';
import { CARD_SIZE, drawCard } from './card.ts';

function Card({ profile, filters, onClose }: { profile: PlayerProfile; filters: string; onClose(): void }) {
  // The file is made ahead, since a share sheet opens only just after a tap.
  const [file, setFile] = useState<File>();
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (!canvas) return;
      drawCard(canvas, profile, filters);
      const name = fileNameFor(profile.player, 'profile', 'png');
      canvas.toBlob((picture) => picture && setFile(new File([picture], name, { type: picture.type })));
    },
    [profile, filters],
  );
  const { mutate, error } = useMutation({ mutationFn: (send: typeof save) => (file ? send(file) : Promise.resolve()) });
  const canShare = file && navigator.canShare?.({ files: [file] });
  return (
    <Dialog title="A picture of the profile" onClose={onClose}>
      <canvas
        className="share-card"
        ref={draw}
        width={CARD_SIZE}
        height={CARD_SIZE}
        role="img"
        aria-label={profile.summary}
      />
      <ErrorNote error={error} />
      <div className="row">
        {canShare && (
          <button type="button" className="primary" onClick={() => mutate(share)}>
            Share
          </button>
        )}
        <button
          type="button"
          className={canShare ? undefined : 'primary'}
          disabled={!file}
          onClick={() => mutate(save)}
        >
          Save the picture
        </button>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

export function ShareButton({ profile }: { profile: PlayerProfile }) {
  const [isOpen, setOpen] = useState(false);
  const filters = filtersInWords(useParams().filters).join(' · ');
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share
      </button>
      {isOpen && <Card profile={profile} filters={filters} onClose={() => setOpen(false)} />}
    </>
  );
}
