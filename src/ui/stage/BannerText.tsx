import type { ReactNode } from 'react';
import type { Banner } from '../../core/game';
import type { Words } from '../../core/message';
import './BannerText.css';

interface Props {
  banner: Banner;
  words: Words;
  isCompact?: boolean;
}

export function BannerText({
  banner: { lead, title, detail },
  words,
  isCompact,
}: Props): ReactNode {
  const headline = words(title);
  return (
    <p className={isCompact ? 'banner compact' : 'banner outlined'}>
      {lead && <span>{`${words(lead)} `}</span>}
      {/* A new key replays the bump that marks a change. */}
      <strong key={headline} className="headline">
        {headline}
      </strong>
      {detail && <span>{` ${words(detail)}`}</span>}
    </p>
  );
}
