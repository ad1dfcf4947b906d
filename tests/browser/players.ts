import { IDLE, vectorOf } from '../../src/core/input';
import { Simulation } from '../../src/core/simulation';
import { DUCKS, REWARDS, TICK } from './fixtures';
import { gameOf } from './games';

// Ways to play that need only a direction and a button, so that any device can be put behind them.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function keyboardOf({ keyboard }) {
  const held = new Set();
  return {
    async hold(x, y) {
      for (const [key, [across, down]] of Object.entries(ARROWS)) {
        const isWanted = across * x > 0 || down * y > 0;
        if (isWanted && !held.has(key)) await keyboard.down(key).then(() => held.add(key));
        if (!isWanted && held.delete(key)) await keyboard.up(key);
      }
    },
    press: () => keyboard.press('Space'),
    holdButton: (isDown) => keyboard[isDown ? 'down' : 'up']('Space'),
  };
}

/** Chromium cannot be sent real gamepad input, so this stands in for the browser's list of pads. */
export async function gamepadOf(page) {
  await page.addInitScript(() => {
    window.pad = {
      index: 1,
      mapping: 'standard',
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    window.polls = 0;
    navigator.getGamepads = () => {
      window.polls++;
      return [null, window.pad.connected ? window.pad : null];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
  // The run reads the pad on a frame and the menus on a timer; `inMenu` waits for the timer too.
  const set = (changes, inMenu) =>
    page.evaluate(
      async ([{ axes, button, pressed }, waits]) => {
        if (axes) window.pad.axes = axes;
        else window.pad.buttons[button].pressed = pressed;
        window.clock.beforePress();
        window.clock.frame(0);
        const seen = window.polls;
        if (waits)
          while (window.polls === seen) await new Promise((resolve) => setTimeout(resolve, 5));
      },
      [changes, inMenu],
    );
  const tap = async (button, inMenu = true) => {
    for (const pressed of [true, false]) await set({ button, pressed }, inMenu);
  };
  return {
    tap,
    hold: (x, y) => set({ axes: [x, y] }),
    press: () => tap(0, false),
    holdButton: (pressed) => set({ button: 0, pressed }),
  };
}

/** The straight legs that clear a Coin Collector map, from the game's own directions. */
export function legsFor(mode, seed) {
  const simulation = new Simulation(gameOf('coin-collector', mode), seed);
  const legs = [];
  while (simulation.status.phase !== 'over') {
    const { input = IDLE, ticks = 1 } = simulation.choices.find(({ isAdvised }) => isAdvised) ?? {};
    for (let tick = 0; tick < ticks; tick++) simulation.step(input);
    if (input === IDLE) continue;
    if (legs.at(-1)?.steer === input.steer) legs.at(-1).ticks += ticks;
    else legs.push({ steer: input.steer, ticks, ...vectorOf(input.steer) });
  }
  return legs;
}

export async function collectEverything(arcade, hands, mode = 'easy', seed = 7) {
  await arcade.until((scene) => scene.phase === 'playing', null, TICK);
  for (const { x, y, ticks } of legsFor(mode, seed)) {
    await hands.hold(x, y);
    await arcade.advance(ticks * TICK);
  }
  await hands.hold(0, 0);
}

export async function grabByLane(arcade, hands) {
  let lane = 2;
  const { field } = await arcade.untilPhase('playing');
  for (let coin = await arcade.next(...REWARDS); coin; coin = await arcade.next(...REWARDS)) {
    const wanted = Math.floor(((coin.x - field.x) / field.width) * 5);
    for (; lane !== wanted; lane += Math.sign(wanted - lane)) {
      await hands.hold(Math.sign(wanted - lane), 0);
      await hands.hold(0, 0);
    }
    await hands.press();
    await arcade.advance(TICK);
  }
}

export async function shootByPushing(arcade, hands, shots) {
  for (let shot = 0; shot < shots; shot++) {
    const duck = await arcade.next(...DUCKS);
    const { player } = await arcade.scene();
    const angle = Math.atan2(duck.y - player.y, duck.x - player.x);
    await hands.hold(Math.round(Math.cos(angle)), Math.round(Math.sin(angle)));
    await arcade.advance(700, 35);
    await hands.hold(0, 0);
    await hands.press();
    await arcade.advance(TICK);
  }
}

export async function loseWith(arcade, coins) {
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: coins });
  await arcade.finish();
}
