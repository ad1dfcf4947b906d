// Every screen and dialog, and the way to reach it. The screenshots and the axe tests both walk it.

import { difficultiesOf, listedModes } from '../../src/core/cabinet';
import { dailySeed, dayOf } from '../../src/scores/daily';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { jackpotStops } from './jackpotTour';
import { missionStops } from './missionsTour';
import { careerStops } from './careerTour';
import { partyStops } from './partyTour';
import { prizeStops } from './prizesTour';
import { rivalStops } from './rivalTour';
import { savedRun, upgraded } from './runs';
import { showdownStops } from './showdownTour';

export const SIZES = [
  '1920x1080',
  '1280x720',
  '768x1024',
  '390x844',
  '844x390',
  '320x568',
  '640x360',
  '821x462',
];

const LONG_NAMES = ['Christopher Lee', 'Christopher Long', 'W'.repeat(30)];

const toBackdrop = async (arcade) => {
  await arcade.page.waitForFunction(
    () => {
      window.clock.frame(0);
      return document.querySelector('.backdrop[data-shown=true]');
    },
    null,
    { polling: 20 },
  );
  await arcade.advance(4200, 50);
};

const screen = (route) => async (arcade) => {
  await arcade.open(route);
  await toBackdrop(arcade);
};

async function coinDropInPlay(arcade, mode = 'classic') {
  await arcade.open(`coin-drop/play/${mode}`);
  await arcade.untilPhase('playing');
  await arcade.advance(2500);
  await arcade.take(['us', 'roman'], { most: 3 });
  await arcade.advance(230, 10);
}

async function coinDropPassed(arcade, mode) {
  await coinDropInPlay(arcade, mode);
  await arcade.take(['us', 'roman', 'clock']);
  await arcade.advance(600, 20);
}

async function hunterInPlay(arcade) {
  await arcade.open('duck-hunter/play/classic');
  await arcade.pressToStart();
  await arcade.advance(7000);
  await arcade.take(['large', 'medium', 'small'], { most: 1 });
  await arcade.advance(200, 10);
}

async function carnivalInPlay(arcade) {
  await arcade.open('duck-hunter/play/carnival');
  await arcade.pressToStart();
  await arcade.take(['large', 'medium'], { most: 3 });
  await arcade.advance(300, 20);
}

const goldRun = savedRun({ game: 'duck-hunter', mode: 'carnival', score: 90_000, tieBreak: [1] });
const goldInCarnival = { [`run:${goldRun.id}`]: JSON.stringify(goldRun) };

const raceAgainst = (run) => async (arcade) => {
  await arcade.open(
    `replay/${encodeLink({ ...run, recording: recordingOf(run), score: run.result.score })}`,
  );
  await arcade.press('Race the ghost');
  await arcade.started();
  await arcade.advance(4000);
};

async function raced(arcade, code) {
  await arcade.open(`replay/${code}/race`);
  await arcade.untilPhase('playing');
  await arcade.take(['us', 'roman'], { most: 3 });
  await arcade.finish();
}

async function shareBy(arcade, name) {
  await arcade.page.context().grantPermissions(['clipboard-write']);
  await arcade.press(name);
  await arcade.page.locator('.share button:enabled').waitFor();
}

/** What every game in the registry has. */
function stopsOf(cabinet) {
  const { id, modes } = cabinet;
  const begin = async (arcade, mode, isUntimed = false) => {
    await arcade.open(`${id}/play/${mode}`);
    if ((await arcade.scene()).phase !== 'waiting') return;
    await (isUntimed ? arcade.press('Start') : arcade.pressToStart());
  };
  const distinct = listedModes(cabinet)
    .map((mode) => mode.id)
    .filter((mode) => !difficultiesOf(cabinet).slice(0, -1).includes(mode));
  return [
    { name: `menu-${id}`, reach: screen(id) },
    { name: `scores-${id}`, reach: screen(`${id}/scores`) },
    { name: `rules-${id}`, reach: screen(`${id}/rules`) },
    {
      name: `lesson-${id}`,
      isFirstVisit: true,
      async reach(arcade) {
        await begin(arcade, modes[0].id);
        await arcade.page.waitForLoadState('networkidle');
        await arcade.untilPhase('playing');
        await arcade.advance(2600);
      },
    },
    ...distinct.flatMap((mode) => [
      {
        name: `play-${id}-${mode}`,
        async reach(arcade) {
          await begin(arcade, mode);
          await arcade.untilPhase('playing');
          await arcade.advance(2500);
        },
      },
      {
        name: `result-${id}-${mode}`,
        fitsPhones: true,
        async reach(arcade) {
          await begin(arcade, mode);
          await arcade.finish();
        },
      },
      {
        name: `wait-for-me-${id}-${mode}`,
        settings: { waitForMe: true },
        async reach(arcade) {
          await begin(arcade, mode, true);
          await arcade.nextOffer();
        },
      },
    ]),
  ];
}

/**
 * Stops at which no run has been saved yet set `isFirstVisit`; dialogs that may not scroll, `mustFit`,
 * or if that holds only for phones of common sizes, `fitsPhones`.
 */
export function tour({ cabinets, code, runId, backup, tableOf }) {
  const runs = upgraded(JSON.parse(backup));
  const [{ replay }] = runs;
  const raceALongName = raceAgainst({
    ...runs.find(({ game }) => game === 'coin-collector'),
    name: 'Maximiliana Featherstonehaughs',
  });
  const longNamed = LONG_NAMES.map((name) =>
    savedRun({
      name,
      score: 1280,
      levels: [430, 420, 430],
      replay,
      playStyle: { device: 'keyboard' },
    }),
  );
  const today = dayOf(Date.now());
  const shortReply = encodeLink({
    ...runs[0],
    setup: { ...runs[0].setup, seed: dailySeed(runs[0].game, today) },
    name: 'Maximiliana Featherstonehaughs',
    claim: { score: 128_450, tieBreak: [] },
    tally: { won: 12, lost: 11, tied: 2 },
    answers: 1240,
  });
  const roundsMet = ['catch', 'draw', 'pay', 'raid', 'spot'].map((id) => `prime-time/${id}`);
  const unanswered = savedRun({
    origin: 'challenge',
    rival: { score: 128_450, tieBreak: [], playStyle: runs[0].playStyle },
    rivalry: {
      challenge: 1,
      name: 'Maximiliana Featherstonehaughs',
      tally: { won: 12, lost: 11, tied: 2 },
    },
  });
  const openRace = { [`run:${unanswered.id}`]: JSON.stringify(unanswered) };
  const recentDays = [
    [today - 22, today - 9],
    [today - 5, today - 1],
  ];
  return [
    ...cabinets.flatMap(stopsOf),
    {
      name: 'scores-long-names',
      isFirstVisit: true,
      raw: Object.fromEntries(longNamed.map((run) => [`run:${run.id}`, JSON.stringify(run)])),
      reach: screen('coin-drop/scores'),
    },
    { name: 'scores-empty', isFirstVisit: true, reach: screen('coin-drop/scores') },
    {
      name: 'lesson-night-run',
      isFirstVisit: true,
      async reach(arcade) {
        await arcade.open('coin-collector/play/night');
        await arcade.page.waitForLoadState('networkidle');
        await arcade.untilPhase('playing');
        await arcade.advance(600);
      },
    },
    {
      name: 'lesson-hunter-start',
      isFirstVisit: true,
      async reach(arcade) {
        await arcade.open('duck-hunter/play/classic');
        await arcade.page.waitForLoadState('networkidle');
        await arcade.advance(600);
      },
    },
    {
      name: 'settings',
      async reach(arcade) {
        await screen('settings')(arcade);
        await arcade.page.getByText('Keys', { exact: true }).click();
      },
    },
    {
      name: 'daily',
      raw: { days: JSON.stringify({ version: 1, games: { 'coin-drop': recentDays } }) },
      reach: screen('daily'),
    },
    ...careerStops({ screen }),
    ...rivalStops(cabinets),
    ...partyStops(),
    ...showdownStops(tableOf),
    {
      name: 'practice',
      raw: { progress: JSON.stringify({ version: 1, roundsMet }) },
      reach: screen('prime-time/practice'),
    },
    { name: 'credits', reach: screen('credits') },
    { name: 'exit', reach: screen('exit') },
    { name: 'unknown', reach: screen('nowhere') },
    { name: 'backup', raw: { 'run:broken': '{' }, reach: screen('backup') },
    {
      name: 'backup-clear',
      async reach(arcade) {
        await screen('backup')(arcade);
        await arcade.press('Clear scores');
      },
    },
    {
      name: 'backup-discard',
      raw: { 'run:broken': '{' },
      async reach(arcade) {
        await screen('backup')(arcade);
        await arcade.press('Remove damaged records');
      },
    },
    {
      name: 'backup-import',
      isFirstVisit: true,
      async reach(arcade) {
        await screen('backup')(arcade);
        const file = {
          name: 'backup.json',
          mimeType: 'application/json',
          buffer: Buffer.from(backup),
        };
        await arcade.page.getByLabel('Import a backup').setInputFiles(file);
        await arcade.dialog.waitFor();
      },
    },
    { name: 'challenge', reach: screen(`replay/${code}`) },
    {
      name: 'challenge-short-reply',
      async reach(arcade) {
        await screen(`replay/${shortReply}`)(arcade);
        await arcade.page.getByText('The small print').click();
      },
    },
    { name: 'race-result', fitsPhones: true, reach: (arcade) => raced(arcade, code) },
    {
      name: 'race-sent-back',
      async reach(arcade) {
        await raced(arcade, shortReply);
        await arcade.press('Send it back');
        await shareBy(arcade, 'Send this run');
      },
    },
    {
      name: 'result-shared',
      async reach(arcade) {
        await coinDropInPlay(arcade);
        await arcade.finish();
        await arcade.more();
        await shareBy(arcade, 'Share');
      },
    },
    {
      name: 'result-watched',
      async reach(arcade) {
        await coinDropInPlay(arcade);
        await arcade.finish();
        await arcade.more();
        await arcade.press('Watch');
        await arcade.press('Back');
        await toBackdrop(arcade);
      },
    },
    {
      name: 'replay-shared',
      async reach(arcade) {
        await arcade.open(`coin-drop/watch/${runId}`);
        await shareBy(arcade, 'Share');
      },
    },
    { name: 'challenge-cut-short', reach: screen(`replay/${code.slice(0, 60)}`) },
    {
      name: 'race',
      async reach(arcade) {
        await arcade.open(`replay/${code}`);
        await arcade.press('Race the ghost');
        await arcade.started();
        await arcade.advance(7000);
      },
    },
    { name: 'race-long-name', reach: raceALongName },
    { name: 'race-wait-for-me', settings: { waitForMe: true }, reach: raceALongName },
    {
      name: 'replay',
      async reach(arcade) {
        await arcade.open(`coin-drop/watch/${runId}`);
        await arcade.advance(8000, 50);
      },
    },
    {
      name: 'coin-drop-countdown',
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        await arcade.advance(1200);
      },
    },
    {
      name: 'coin-drop-lanes-calm',
      settings: { calm: true },
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        await arcade.page.keyboard.press('ArrowLeft');
        await arcade.advance(11_500);
      },
    },
    {
      name: 'coin-drop-out-of-reach',
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        await arcade.untilPhase('playing');
        const notice = arcade.page.locator('.lost-cause');
        while (!(await notice.isVisible())) await arcade.advance(1000, 250);
      },
    },
    { name: 'coin-drop-passed', reach: (arcade) => coinDropPassed(arcade, 'classic') },
    ...jackpotStops(cabinets),
    ...prizeStops,
    ...missionStops(cabinets),
    {
      name: 'coin-drop-record',
      fitsPhones: true,
      isFirstVisit: true,
      async reach(arcade) {
        await coinDropPassed(arcade, 'classic');
        await arcade.untilPhase('playing');
        await arcade.take(['us', 'roman', 'clock']);
        await arcade.finish();
      },
    },
    {
      name: 'coin-drop-won',
      isFirstVisit: true,
      fitsPhones: true,
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        for (let level = 1; level <= 3; level++) {
          await arcade.untilPhase('playing');
          await arcade.take(['us', 'roman', 'clock']);
        }
        await arcade.finish();
      },
    },
    {
      name: 'coin-drop-wiped',
      fitsPhones: true,
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        await arcade.untilPhase('playing');
        while ((await arcade.scene()).score < 100) await arcade.take(['us', 'roman'], { most: 1 });
        await arcade.take(['canadian'], { most: 1 });
        await arcade.finish();
        await arcade.dialog.getByText('Wiped out!').waitFor();
      },
    },
    {
      name: 'prime-time-daily-break',
      async reach(arcade) {
        await arcade.open('prime-time/daily');
        await arcade.until((scene) => scene.level === 3);
        await arcade.advance(600, 20);
      },
    },
    {
      name: 'pause',
      mustFit: true,
      async reach(arcade) {
        await coinDropInPlay(arcade);
        await arcade.page.keyboard.press('Escape');
        await arcade.advance(0);
      },
    },
    {
      name: 'pause-lesson',
      isFirstVisit: true,
      mustFit: true,
      async reach(arcade) {
        await coinDropInPlay(arcade);
        await arcade.page.keyboard.press('Escape');
        await arcade.advance(0);
      },
    },
    {
      name: 'pause-jackpot',
      mustFit: true,
      async reach(arcade) {
        await coinDropInPlay(arcade, 'jackpot');
        await arcade.page.keyboard.press('Escape');
        await arcade.advance(0);
      },
    },
    {
      name: 'pause-settings',
      async reach(arcade) {
        await arcade.open('coin-drop/play/classic');
        await arcade.page.keyboard.press('Escape');
        await arcade.press('Settings');
        await arcade.page.getByLabel('Speed').waitFor();
      },
    },
    ...['coin-drop/play/jackpot', 'coin-collector/daily', 'prime-time/play/classic'].map(
      (route) => ({
        name: `continue-${route.split('/')[0]}`,
        async reach(arcade) {
          await arcade.open(route);
          await arcade.advance(5000);
          await arcade.page.keyboard.press('Escape');
          await arcade.press('Exit');
          await toBackdrop(arcade);
        },
      }),
    ),
    {
      name: 'make-way',
      mustFit: true,
      async reach(arcade) {
        await coinDropInPlay(arcade, 'jackpot');
        await arcade.page.keyboard.press('Escape');
        await arcade.press('Exit');
        await arcade.press('Jackpot');
        await arcade.started();
      },
    },
    { name: 'no-run', reach: screen('coin-drop/run/gone') },
    { name: 'menu-races', raw: openRace, reach: screen('coin-drop') },
    { name: 'races', raw: openRace, reach: screen('races') },
    {
      name: 'scores-rename',
      async reach(arcade) {
        await screen('coin-drop/scores')(arcade);
        await arcade.page.locator('.rename').first().click();
      },
    },
    { name: 'collector-ready', reach: (arcade) => arcade.open('coin-collector/play/easy') },
    {
      name: 'collector-ready-untimed',
      settings: { waitForMe: true },
      reach: (arcade) => arcade.open('coin-collector/play/easy'),
    },
    {
      name: 'collector-resuming',
      settings: { speed: 50 },
      async reach(arcade) {
        await arcade.open('coin-collector/daily');
        await arcade.untilPhase('playing');
        await arcade.page.keyboard.press('Escape');
        await arcade.press('Resume');
        await arcade.advance(100);
      },
    },
    { name: 'collector-night', reach: (arcade) => arcade.open('coin-collector/play/night') },
    {
      name: 'collector-result',
      fitsPhones: true,
      async reach(arcade) {
        await arcade.open('coin-collector/play/hard');
        await arcade.untilPhase('playing');
        await arcade.page.keyboard.down('ArrowLeft');
        await arcade.advance(1500);
        await arcade.page.keyboard.up('ArrowLeft');
        await arcade.finish();
      },
    },
    {
      name: 'carnival-choice',
      settings: { waitForMe: true },
      async reach(arcade) {
        await arcade.open('duck-hunter/play/carnival');
        for (const choice of ['Start', 'Shoot']) {
          await arcade.nextOffer();
          await arcade.press(choice);
        }
        await arcade.nextOffer();
      },
    },
    {
      name: 'carnival-end',
      fitsPhones: true,
      async reach(arcade) {
        await carnivalInPlay(arcade);
        await arcade.finish();
      },
    },
    {
      name: 'hall-later-starts',
      raw: { ...goldInCarnival, ...openRace },
      reach: screen('games'),
    },
    {
      name: 'carnival-later-start',
      async reach(arcade) {
        await arcade.open('duck-hunter/play/carnival/6');
        await arcade.pressToStart();
        await arcade.advance(600, 20);
      },
    },
    { name: 'carnival-start', reach: (arcade) => arcade.open('duck-hunter/play/carnival') },
    { name: 'hunter-start', reach: (arcade) => arcade.open('duck-hunter/play/classic') },
    {
      name: 'hunter-end',
      fitsPhones: true,
      async reach(arcade) {
        await hunterInPlay(arcade);
        await arcade.finish();
      },
    },
  ];
}
