// Runs in a blank page, for `showdownStrip.ts`: bots play one contest, and chosen frames are kept.
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE } from '../../src/core/input';
import { Random } from '../../src/core/random';
import { Simulation } from '../../src/core/simulation';
import { ticksIn } from '../../src/core/time';
import { DT, FIELD } from '../../src/games/showdown/rules/tuning';
import { CanvasPainter } from '../../src/graphics/canvasPainter';
import { fitField } from '../../src/graphics/fit';
import { loadPictures } from '../../src/graphics/pictures';
import { picturesOf } from '../../src/runtime/loadGame';
import { setLanguage } from '../../src/text/catalogue';
import { wordsOf } from '../../src/text/translate';
import { matchOf } from '../support/showdown';

/** Calls `onTick` until the first contest's verdict is over. */
function play(game, seed, onTick) {
  const simulation = new Simulation(game, seed);
  const bot = game.createBot(SKILLS.regular, new Random(seed, 'bot'));
  while (simulation.state.number === 1) {
    const events = simulation.step(
      simulation.status.phase === 'playing' ? bot(simulation.scene) : IDLE,
    );
    onTick(simulation, events);
  }
}

/** The demo, the start, frames spread over play or running on from `at`, and the verdict. */
function ticksToShow(game, { seed, frames, at, every }) {
  const began = {};
  play(game, seed, ({ state, tick }) => (began[state.part] ??= tick));
  const step = at ? every : (began.verdict - began.play) / frames;
  const first = began.play + (at ? ticksIn(Number(at)) : step - 1);
  const inPlay = Array.from({ length: frames }, (_, frame) => Math.round(first + frame * step));
  return at ? inPlay : [120, began.ready + 40, ...inPlay, began.verdict + 25, began.verdict + 80];
}

export async function draw(options) {
  const { id, seats, seed, width, height, language, isCalm } = options;
  await setLanguage(language);
  const game = matchOf([id], { seats }, () => ({ isBot: true, isAtCorner: height > width }));
  const view = game.createView(wordsOf({ id: 'showdown' }));
  await Promise.all([loadPictures(picturesOf(view)), document.fonts.load("1em 'Lilita One'")]);
  const window = { width, height };
  const layout = { window, field: fitField(FIELD, { x: 0, y: 0, ...window }), devicePixelRatio: 1 };
  const canvas = document.createElement('canvas');
  const look = { isCalm, reducesMotion: false };
  const painter = new CanvasPainter(canvas.getContext('2d'), FIELD, layout, look, view.sprites);
  const ticks = ticksToShow(game, options);
  play(game, seed, ({ state, tick }, events) => {
    for (const event of events) view.react(event, { play() {} }, painter);
    // A frame is drawn only if it is shown, or ages the particles of one that is.
    const isNear = ticks.some((shown) => shown >= tick && shown - tick < 8);
    if (!isNear && tick % 8 > 0) return;
    painter.drawScenery(view.sceneries[0]);
    view.draw(state, { fraction: 0, elapsed: isNear ? DT : 8 * DT, showsThings: true }, painter);
    if (ticks.includes(tick))
      document.body.append(Object.assign(new Image(), { src: canvas.toDataURL() }));
  });
}
