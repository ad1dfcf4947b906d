import { useState, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { message, points } from '../../core/message';
import type { SavedRun } from '../../scores/savedRun';
import { encodeLink, LONGEST_CHAT_LINK } from '../../sharing/link';
import { recordingOf } from '../../storage/runFormat';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { download } from '../files';
import './Share.css';

type Outcome = 'shared' | 'copied' | 'manual' | 'long';

async function sendBySheet(url: string, title: string): Promise<Outcome | null> {
  try {
    await navigator.share({ title, url });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    return copy(url);
  }
}

async function copy(url: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'manual';
  }
}

/** Offers a run as a link: by the share sheet, else the clipboard, else as text to select. */
export default function Share({ run, cabinet }: { run: SavedRun; cabinet: Cabinet }): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // The system's sheet would strand a gamepad or a switch.
  const canUseSheet = useArcade(
    ({ device, settings }) => device !== 'gamepad' && !settings.oneSwitch,
  );
  const recording = recordingOf(run);
  if (!recording) return null;
  // Packed only when asked for: this renders on every letter of a name.
  const linkOf = (): string =>
    `${location.origin}${location.pathname}#/replay/${encodeLink({ ...run, recording })}`;

  async function share(): Promise<void> {
    const title = wordsOf(cabinet)('share.title', {
      score: points(run.result.score),
      game: message('title'),
    });
    const link = linkOf();
    if (link.length > LONGEST_CHAT_LINK) setOutcome('long');
    else setOutcome(await (canUseSheet ? sendBySheet(link, title) : copy(link)));
  }

  return (
    <>
      <button type="button" className="button" onClick={() => void share()}>
        {t('share')}
      </button>
      <div className="share">
        <output>{outcome && t(`share.${outcome}`)}</output>
        {outcome === 'manual' && (
          <input
            type="text"
            readOnly
            aria-label={t('share.link')}
            value={linkOf()}
            onFocus={({ target }) => target.select()}
          />
        )}
        {outcome === 'long' && (
          <button
            type="button"
            className="button small"
            onClick={() => download(`${cabinet.id}-challenge.txt`, linkOf(), 'text/plain')}
          >
            {t('share.saveFile')}
          </button>
        )}
      </div>
    </>
  );
}
