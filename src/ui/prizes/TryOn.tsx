import type { CSSProperties, ReactNode } from 'react';
import { findPrize, type Prize } from '../../career/prizes';
import type { Outfit } from '../../core/outfit';
import { CHARACTERS } from '../../games/characters';
import { MOUSE, PIG, RUNNING_MOUSE } from '../../games/hosts';
import { prizePicture } from '../../games/prizePictures';
import star from '../art/star-won.svg';
import { Layers } from './Layers';
import { PrizePicture } from './PrizePicture';
import './TryOn.css';

interface Props {
  prize: Prize;
  /** What is worn already. */
  outfit: Outfit;
  isJustGot: boolean;
}

const DUCKS = CHARACTERS.filter(({ id }) => id === 'rubber' || id === 'tin');

/** Copies of a picture, which the styles set out by their share of the way along. */
function Many({
  picture,
  count,
  className,
}: {
  picture: string;
  count: number;
  className: string;
}): ReactNode {
  return Array.from({ length: count }, (_, index) => {
    const style: CSSProperties & Record<`--${string}`, number> = {
      '--along': index / (count - 1),
      '--scatter': ((index * 7) % count) / count,
    };
    return <img key={index} className={className} style={style} src={picture} alt="" />;
  });
}

/** A small stage, on which the pig and the mouse show a prize off. The till says it all in words. */
export function TryOn({ prize, outfit: own, isJustGot }: Props): ReactNode {
  const { slot, id } = prize;
  const outfit = { ...own, [slot]: id };
  const set = findPrize(outfit.set);
  const mood = isJustGot || slot === 'shower' || slot === 'tune' ? 'happy' : 'calm';
  const picture = prizePicture(id);
  const model = (figure: string): ReactNode => (
    <Layers picture={figure} outfit={outfit} className="model" fit="any" />
  );

  return (
    <div className="try-on" data-slot={slot} aria-hidden="true">
      {set && <PrizePicture prize={set} />}
      {slot === 'trail' && <Many picture={picture} count={6} className="mark" />}
      {slot === 'tune' && <Many picture={prizePicture('notes')} count={5} className="spray" />}
      {slot === 'crosshair' ? (
        <>
          {DUCKS.map((duck) => (
            <img key={duck.id} className="duck" src={duck.picture} alt="" />
          ))}
          <img className="sight" src={picture} alt="" />
        </>
      ) : (
        <>
          {slot !== 'set' && model(slot === 'trail' ? RUNNING_MOUSE : MOUSE[mood])}
          {slot !== 'trail' && slot !== 'character' && model(PIG[mood])}
        </>
      )}
      {slot === 'shower' && <Many picture={picture} count={11} className="spray" />}
      {isJustGot && <Many picture={star} count={16} className="cheer" />}
    </div>
  );
}
