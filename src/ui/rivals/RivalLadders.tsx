import type { ReactNode } from 'react';
import { prizeOfRival } from '../../career/prizes';
import { isBeaten, ladderOf } from '../../career/rivals';
import { isPlainMode, type Cabinet } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import { points } from '../../core/message';
import { shownCabinets } from '../../games/catalogue';
import { addressOf } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade } from '../context';
import { IconLabel } from '../parts/Icon';
import { PrizePicture } from '../prizes/PrizePicture';
import { Face } from './Face';
import { lineOf, nameOf } from './rivalWords';
import './RivalLadders.css';

function Ladder({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const progress = useArcade((arcade) => arcade.progress);
  const ladder = ladderOf(cabinet);
  const { mode } = itemAt(ladder, 0);
  const words = wordsOf(cabinet, mode);
  const title = words(isPlainMode(cabinet, mode) ? 'title' : 'name');
  const next = ladder.find((rival) => !isBeaten(progress, rival));
  const prize = next && prizeOfRival(next.id);

  return (
    <section className="ladder card" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {ladder.map((rival) => {
          const isDone = isBeaten(progress, rival);
          const standing = rival === next ? 'next' : isDone ? 'beaten' : 'later';
          return (
            <li key={rival.id} data-standing={standing} aria-current={rival === next && 'step'}>
              <Face rival={rival} isBeaten={isDone} />
              <span className="unseen">{t(`ladder.${standing}`, { name: nameOf(rival) })}</span>
            </li>
          );
        })}
      </ol>
      {next ? (
        <>
          <p className="manner">
            <b>{nameOf(next)}</b>{' '}
            <small>{words('ladder.goal', { score: points(next.goal) })}</small>{' '}
            <span>{lineOf(next, 'manner')}</span>
          </p>
          {prize && (
            <p className="purse">
              <PrizePicture prize={prize} />
              <span>
                <small>{t('ladder.prize')}</small> <b>{t({ id: `prize.${prize.id}` })}</b>
              </span>
            </p>
          )}
          <a
            className="button primary"
            href={addressOf(cabinet, 'play', mode)}
            aria-label={t('ladder.playAgainst', { name: nameOf(next), game: title })}
          >
            <IconLabel name="play">{t('daily.play')}</IconLabel>
          </a>
        </>
      ) : (
        <p className="champion">
          <img src={trophy} alt="" /> <span>{t('ladder.done')}</span>
        </p>
      )}
    </section>
  );
}

/** Each game's ladder: who is beaten, and who is next. */
export default function RivalLadders(): ReactNode {
  return (
    <div className="ladders">
      {shownCabinets
        .filter((cabinet) => ladderOf(cabinet).length > 0)
        .map((cabinet) => (
          <Ladder key={cabinet.id} cabinet={cabinet} />
        ))}
    </div>
  );
}
