import type { ReactNode } from 'react';
import { flagship } from '../../games/catalogue';
import { Page } from '../parts/Page';

interface Props {
  title?: string;
  children?: ReactNode;
}

export function UnknownScreen({ title = 'No such page', children }: Props): ReactNode {
  return (
    <Page title={title}>
      <div className="centred">
        <img className="hero" src={flagship.info.pictures.lost} alt="" />
        <p>{children ?? 'There is nothing at this address.'}</p>
        <a className="button primary" href="#/" data-one-way data-leaves>
          Go home
        </a>
      </div>
    </Page>
  );
}
