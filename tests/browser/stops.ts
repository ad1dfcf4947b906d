import { tour } from '../support/tour';
import { fixture } from './fixtures';
import { cabinets, tableOf } from './games';

const backup = fixture('backup-v1.json');
const { runs } = JSON.parse(backup);

/** Every stop of the tour, with `visit` to put its records in storage and go there. */
export const stops = tour({
  backup,
  code: JSON.parse(fixture('replays-v1.json'))[0].link,
  cabinets,
  tableOf,
  runId: runs[0].id,
}).map(({ reach, isFirstVisit, settings, raw, ...stop }) => ({
  ...stop,
  async visit(arcade) {
    await arcade.preload({ runs: isFirstVisit ? [] : runs, settings, raw });
    await reach(arcade);
  },
}));
