import { useId, useState, type ReactNode } from 'react';
import { grouped } from '../../core/words';
import { games } from '../../games/catalogue';
import { decodeLink, encodeLink, LONGEST_CODE } from '../../storage/link';
import { explain, Refusal } from '../../storage/refusal';
import { decodeText } from '../../storage/textFile';
import { Page } from '../parts/Page';
import { goTo } from '../routes';
import { FileButton } from './FileButton';
import { bytesOf } from './files';

/** For a challenge that came as a file, or as a link that would not open with a click. */
export function OpenChallenge({ refusal }: { refusal?: string }): ReactNode {
  const id = useId();
  const [pasted, setPasted] = useState('');
  const [message, setMessage] = useState(refusal);

  async function open(source: string | File): Promise<void> {
    try {
      // UTF-16 takes two bytes for each character.
      if (source instanceof File && source.size > 2 * LONGEST_CODE) {
        throw new Refusal(
          `This file is longer than a link’s limit of ${grouped(LONGEST_CODE)} characters.`,
        );
      }
      const text = source instanceof File ? decodeText(await bytesOf(source)) : source;
      if (!text.includes('replay')) throw new Refusal('There is no challenge link in that.');
      goTo(`#/replay/${encodeLink(decodeLink(text, games))}`);
    } catch (error) {
      setMessage(explain(error));
    }
  }

  return (
    <Page title={refusal ? 'This link won’t open' : 'Open a challenge'}>
      <div role="alert">{message && <p className="notice">{message}</p>}</div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void open(pasted);
        }}
      >
        <div className="name-field">
          <label htmlFor={id}>Paste a link</label>
          <input
            id={id}
            type="text"
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        </div>
        <div className="actions">
          <button type="submit" className="button">
            Open
          </button>
          <FileButton label="Open a file" accept=".txt,text/plain" onFile={open} />
        </div>
      </form>
    </Page>
  );
}
