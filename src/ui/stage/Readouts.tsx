import { Fragment, type CSSProperties, type ReactNode } from 'react';
import type { Readout } from '../../core/game';
import type { Words } from '../../core/message';
import { Icon } from '../parts/Icon';
import './Readouts.css';

type Place = 'main' | 'goal' | 'left' | 'right' | 'rest';

/** Where a readout stands on the scoreboard. */
export function placeOf(readout: Readout, all: readonly Readout[]): Place {
  if (readout.isMain) return 'main';
  if (readout.isGoal) return 'goal';
  if (readout.flank) return readout.flank;
  const freeSides = (['left', 'right'] as const).filter(
    (side) => !all.some(({ flank }) => flank === side),
  );
  const unplaced = all.filter(({ isMain, isGoal, flank }) => !isMain && !isGoal && !flank);
  return freeSides[unplaced.indexOf(readout)] ?? 'rest';
}

interface Props {
  readouts: readonly Readout[];
  words: Words;
  /** One more, which follows the run's total. */
  toBeat?: ReactNode;
}

export function Readouts({ readouts, words, toBeat }: Props): ReactNode {
  const main = readouts.find(({ isMain }) => isMain);
  const goal = readouts.find(({ isGoal }) => isGoal);
  const hasLeft = readouts.some((readout) => placeOf(readout, readouts) === 'left');
  return (
    <dl className="readouts" data-has-left={hasLeft}>
      {readouts.map((readout) => {
        const { id, icon, picture, isMain, isTotal, isUrgent } = readout;
        const value = words(readout.value);
        // A goal takes over the main one's bar.
        const share = readout === goal ? main?.share : goal && isMain ? 0 : readout.share;
        const style: CSSProperties & Record<'--share' | '--length', number> = {
          '--share': share ?? 0,
          '--length': value.length,
        };
        return (
          <Fragment key={id}>
            <div data-place={placeOf(readout, readouts)} data-urgent={isUrgent} style={style}>
              <dt>{words(`readout.${id}`)}</dt>
              {/* A new key replays the bump that marks a change. */}
              <dd key={isMain ? value : id}>
                {icon && <Icon name={icon} />}
                {picture ? <img src={picture} alt={value} /> : <span>{value}</span>}
              </dd>
            </div>
            {isTotal && toBeat}
          </Fragment>
        );
      })}
    </dl>
  );
}
