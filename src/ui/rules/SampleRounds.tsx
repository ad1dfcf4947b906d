import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { wordsOf } from '../../text/translate';
import fuse from '../art/fuse.svg';
import { RoundPicture } from '../practice/RoundPicture';
import { useRounds } from '../practice/useRounds';

const SAMPLES = 3;

/** A game of rounds has no legend, so a few of its rounds stand for one. Their room is kept while they load. */
export function SampleRounds({ cabinet, mode }: { cabinet: Cabinet; mode: string }): ReactNode {
  const rounds = useRounds(cabinet, mode);
  return (
    <>
      <ul className="rounds samples">
        {Array.from({ length: SAMPLES }, (_, index) => {
          const round = rounds?.[index];
          return (
            <li key={index}>{round && <RoundPicture round={round} words={wordsOf(cabinet)} />}</li>
          );
        })}
      </ul>
      <img className="fuse" src={fuse} alt="" width={400} height={40} />
    </>
  );
}
