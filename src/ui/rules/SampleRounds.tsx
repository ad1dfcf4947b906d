import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { SchemeId } from '../../core/game';
import { wordsOf } from '../../text/translate';
import fuse from '../art/fuse.svg';
import { RoundPicture } from '../practice/RoundPicture';
import { useRounds } from '../practice/useRounds';
import { ControlList } from './Controls';

interface Props {
  cabinet: Cabinet;
  mode: string;
  schemes: readonly SchemeId[];
}

/** A game of rounds has no legend, so each control is shown beside a round that uses it. */
export function SampleRounds({ cabinet, mode, schemes }: Props): ReactNode {
  const rounds = useRounds(cabinet, mode);
  const words = wordsOf(cabinet);
  const exampleOf = (scheme: SchemeId): ReactNode => {
    const round = rounds?.find((one) => one.scheme === scheme);
    // Its room is kept while it loads.
    return <div className="sample">{round && <RoundPicture {...{ round, words }} />}</div>;
  };
  return (
    <>
      <img className="fuse" src={fuse} alt="" width={400} height={40} />
      <ControlList {...{ schemes, words, exampleOf }} />
    </>
  );
}
