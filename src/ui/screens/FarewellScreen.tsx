import { use, type ReactNode } from 'react';
import farewell from '../art/farewell.svg';
import { TrailContext } from '../navigation/trail';
import { Page } from '../parts/Page';

export function FarewellScreen(): ReactNode {
  const { menu } = use(TrailContext);
  return (
    <Page title="Thanks for playing!">
      <div className="centred">
        <img className="hero" src={farewell} alt="The piggy bank waves goodbye." />
        <p>That’s the show. You can close this tab now.</p>
        <a className="button primary" href={menu} data-first data-one-way data-leaves>
          Back to the show
        </a>
      </div>
    </Page>
  );
}
