import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { outfitOf } from '../../career/prizes';
import type { Cabinet } from '../../core/cabinet';
import type { Status } from '../../core/game';
import type { SavedRun } from '../../scores/savedRun';
import { postOf, type Post, type Reply } from '../../sharing/post';
import { sentences, t } from '../../text/translate';
import { useServices } from '../context';
import { download } from '../files';
import { IconLabel } from '../parts/Icon';
import { captionOf, linesOf } from './caption';
import { linkTo, publicAddress } from './publicAddress';
import { copy, sendBySheet, useCanUseSheet } from './sending';
import { SharePicture } from './SharePicture';
import './Share.css';

interface Props extends ComponentProps<'button'> {
  run: SavedRun;
  cabinet: Cabinet;
  /** The run's last. */
  status: Status;
  reply?: Reply;
  label?: string;
  /** Puts away what the last press brought up. */
  isDismissed?: boolean;
  onSent?: () => void;
}

interface Sent extends Post {
  outcome: 'shared' | 'cancelled' | 'copied' | 'manual';
  /** A new name makes what was sent out of date. */
  name: string;
}

function reportOf({ outcome, hasGhost, file }: Sent): string {
  return sentences(
    outcome !== 'cancelled' && t(`share.${outcome}`),
    !hasGhost && t(file ? 'share.ghostInFile' : 'share.noGhost'),
  );
}

/**
 * Sends a few lines and a link: by the share sheet, else the clipboard, else as text to select.
 * Then it offers Copy, which a sheet may lack, the picture, and the file if the link had no room for
 * the ghost.
 */
export function Share(props: Props): ReactNode {
  const { run, cabinet, status, reply, label, isDismissed, onSent, onClick, ...button } = props;
  const [lastSent, setSent] = useState<Sent | null>(null);
  if (isDismissed && lastSent) setSent(null);
  const sent = lastSent?.name === run.name ? lastSent : null;
  const tray = useRef<HTMLDivElement>(null);
  const { store } = useServices();
  const canUseSheet = useCanUseSheet();
  useEffect(() => {
    if (sent) tray.current?.scrollIntoView({ block: 'nearest' });
  }, [sent]);

  function settle(post: Post, outcome: Sent['outcome']): void {
    setSent({ ...post, outcome, name: run.name });
    if (outcome !== 'cancelled') onSent?.();
  }

  async function share(): Promise<void> {
    const lines = linesOf(captionOf(run, cabinet, status), reply?.tally);
    const advice = publicAddress() ? [] : [t('share.howToOpen')];
    const post = postOf(run, [...lines, ...advice], linkTo, reply, outfitOf(store.getState()));
    const bySheet = canUseSheet ? await sendBySheet({ text: post.text }) : 'refused';
    settle(post, bySheet === 'refused' ? await copy(post.text) : bySheet);
  }

  const file = sent?.file;
  return (
    <>
      <button
        type="button"
        {...button}
        data-sent={sent !== null}
        onClick={(event) => {
          onClick?.(event);
          void share();
        }}
      >
        <IconLabel name="share">{label ?? t('share')}</IconLabel>
      </button>
      <div ref={tray} className={sent ? 'share' : 'unseen'}>
        <output>{sent && reportOf(sent)}</output>
        {sent && (
          <button
            type="button"
            className="button small"
            onClick={() => void copy(sent.text).then((outcome) => settle(sent, outcome))}
          >
            {t('share.copy')}
          </button>
        )}
        {sent && <SharePicture {...{ run, cabinet, status }} friendsScore={reply?.answers} />}
        {file && (
          <button
            type="button"
            className="button small"
            onClick={() => download(`${cabinet.id}-challenge.txt`, file, 'text/plain')}
          >
            {t('share.saveFile')}
          </button>
        )}
        {sent?.outcome === 'manual' && (
          <textarea
            readOnly
            rows={3}
            aria-label={t('share.link')}
            value={sent.text}
            onFocus={({ target }) => target.select()}
          />
        )}
      </div>
    </>
  );
}
