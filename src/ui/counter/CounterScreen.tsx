import type { ComponentType, ReactNode } from 'react';
import { ticketBalance } from '../../career/tickets';
import { addressOfCounter, type CounterTab } from '../../store/routes';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import MissionBoard from '../missions/MissionBoard';
import { Page } from '../parts/Page';
import { Picker } from '../parts/Picker';
import { Tickets } from '../parts/Tickets';
import PrizeShelves from '../prizes/PrizeShelves';
import RivalLadders from '../rivals/RivalLadders';
import { Earnings } from './Earnings';
import { TrophyShelf } from './TrophyShelf';
import { visitingRun } from './visitingRun';
import './CounterScreen.css';

const TABS: readonly { id: CounterTab; Panel: ComponentType }[] = [
  { id: 'prizes', Panel: PrizeShelves },
  { id: 'missions', Panel: MissionBoard },
  { id: 'rivals', Panel: RivalLadders },
  { id: 'trophies', Panel: TrophyShelf },
];

/** The counter at the back of the arcade: all that a player's runs add up to. */
export default function CounterScreen({ tab }: { tab: CounterTab }): ReactNode {
  const { router } = useServices();
  const balance = useArcade(({ progress }) => ticketBalance(progress));
  return (
    <Page
      title={t('counter.title')}
      back={visitingRun()?.address}
      width="wide"
      className="counter"
      aside={<Tickets count={balance} />}
    >
      <Picker
        label={t('counter.tabs')}
        hidesLabel
        options={TABS.map(({ id }) => ({ id, title: t(`counter.${id}`) }))}
        value={tab}
        onChange={(id) => router.showTab(addressOfCounter(id))}
      />
      {balance < 0 && <p className="notice">{t('counter.spentTwice', { count: -balance })}</p>}
      {TABS.map(({ id, Panel }) => id === tab && <Panel key={id} />)}
      <Earnings />
    </Page>
  );
}
