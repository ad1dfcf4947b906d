import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { outfitOf } from '../../career/prizes';
import type { Cabinet } from '../../core/cabinet';
import type { Status } from '../../core/game';
import type { SavedRun } from '../../scores/savedRun';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { download } from '../files';
import { drawResult, PICTURE_SIZE } from './resultPicture';
import { sendBySheet, useCanUseSheet } from './sending';

interface Props {
  run: SavedRun;
  cabinet: Cabinet;
  status: Status;
  /** Only a reply to a race has one. */
  friendsScore: number | undefined;
}

/** It is drawn before it is asked for, because a share sheet must open straight from a press. */
export function SharePicture({ run, cabinet, status, friendsScore }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File | 'failed' | null>(null);
  const { store } = useServices();
  const canUseSheet = useCanUseSheet();
  const draw = useEffectEvent((on: HTMLCanvasElement) =>
    drawResult(on, run, cabinet, status, friendsScore, outfitOf(store.getState())),
  );
  useEffect(() => {
    if (canvas.current) draw(canvas.current).then(setFile, () => setFile('failed'));
  }, []);

  if (file === 'failed') return <small>{t('share.noPicture')}</small>;
  const goesBySheet =
    canUseSheet && file && 'canShare' in navigator && navigator.canShare({ files: [file] });

  async function send(picture: File): Promise<void> {
    if (goesBySheet && (await sendBySheet({ files: [picture] })) !== 'refused') return;
    download(picture.name, picture, picture.type);
  }

  return (
    <>
      <canvas ref={canvas} width={PICTURE_SIZE} height={PICTURE_SIZE} aria-hidden="true" />
      <button
        type="button"
        className="button small"
        disabled={!file}
        onClick={() => file && void send(file)}
      >
        {t(goesBySheet ? 'share.sendPicture' : 'share.savePicture')}
      </button>
    </>
  );
}
