import { useState, type ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { encodeLink, LONGEST_CHAT_LINK } from '../../storage/link';
import { recordingOf, type SavedRun } from '../../storage/savedRun';
import { useArcade } from '../context';
import { download } from './files';

type Outcome = 'shared' | 'copied' | 'manual' | 'long';

const MESSAGES: Readonly<Record<Outcome, string>> = {
  shared: 'Challenge shared.',
  copied: 'Challenge link copied.',
  manual: 'Copy this link to share it.',
  long: 'This run is too long for a chat link. Send it as a file, which opens under High Scores.',
};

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
export default function Share({ run, info }: { run: SavedRun; info: GameInfo }): ReactNode {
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
    const title = `Beat my ${info.showScore(run.result.score)} in ${info.title}`;
    const link = linkOf();
    if (link.length > LONGEST_CHAT_LINK) setOutcome('long');
    else setOutcome(await (canUseSheet ? sendBySheet(link, title) : copy(link)));
  }

  return (
    <>
      <button type="button" className="button" onClick={() => void share()}>
        Share
      </button>
      <div className="share">
        <output>{outcome && MESSAGES[outcome]}</output>
        {outcome === 'manual' && (
          <input
            type="text"
            readOnly
            aria-label="Challenge link"
            value={linkOf()}
            onFocus={({ target }) => target.select()}
          />
        )}
        {outcome === 'long' && (
          <button
            type="button"
            className="button small"
            onClick={() => download(`${info.id}-challenge.txt`, linkOf(), 'text/plain')}
          >
            Save the file
          </button>
        )}
      </div>
    </>
  );
}
