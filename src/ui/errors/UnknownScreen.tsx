import type { ReactNode } from 'react';
import { flagship } from '../../games/catalogue';
import { t } from '../../text/translate';
import { Page } from '../parts/Page';
import '../parts/Reading.css';

interface Props {
  title?: string;
  children?: ReactNode;
}

export default function UnknownScreen({ title = t('unknown.title'), children }: Props): ReactNode {
  return (
    <Page title={title}>
      <div className="centred">
        <img className="hero" src={flagship.pictures.lost} alt="" />
        <p>{children ?? t('unknown.text')}</p>
        <a className="button primary" href="#/" data-one-way data-leaves>
          {t('unknown.home')}
        </a>
      </div>
    </Page>
  );
}
