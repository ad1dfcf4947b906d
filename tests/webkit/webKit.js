// WebKitGTK on a display of its own, driven by plain W3C WebDriver.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../../scripts/chromium.js';
import { freePort } from '../support/server.js';

const PATIENCE = 60_000;

export const KEYS = { escape: '\uE00C', space: ' ', left: '\uE012' };

/** Asks until the answer is truthy, and returns it. */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** The group can outlive its leader, so it is signalled even when the leader has crashed. */
function endGroup({ pid }) {
  try {
    process.kill(-pid);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

function findMiniBrowser() {
  const binary = ['', ...readdirSync('/usr/lib')]
    .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
    .find((path) => existsSync(path));
  assert.ok(
    binary && ['WebKitWebDriver', 'Xvfb', 'xdotool'].every((name) => onPath([name])),
    'This needs WebKitWebDriver, its MiniBrowser, Xvfb and xdotool. `.ci/run` lists their packages.',
  );
  return binary;
}

class Page {
  constructor(send) {
    this.send = send;
  }

  goto(url) {
    return this.send('/url', { url });
  }

  /** Runs a function in the page, and returns what it returns or resolves to. */
  evaluate(action, ...args) {
    return this.send('/execute/sync', { script: `return (${action})(...arguments)`, args });
  }

  waitFor(test, ...args) {
    return eventually(`${test} ${args.join(', ')}`, () => this.evaluate(test, ...args));
  }

  #act(source) {
    return this.send('/actions', { actions: [source] });
  }

  click({ x, y }) {
    const move = { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 };
    const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
    return this.#act({ type: 'pointer', id: 'mouse', actions });
  }

  key(value, types = ['keyDown', 'keyUp']) {
    return this.#act({ type: 'key', id: 'keys', actions: types.map((type) => ({ type, value })) });
  }

  async screenshot(path) {
    // WebKit takes it at the next repaint, which on a still page never comes. So one pixel blinks.
    await this.evaluate(() => {
      const pixel = document.body.appendChild(document.createElement('div'));
      pixel.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px';
      pixel.animate({ background: ['#000', '#fff'] }, { duration: 500, iterations: Infinity });
      window.blinkingPixel = pixel;
    });
    writeFileSync(path, await this.send('/screenshot'), 'base64');
    await this.evaluate(() => window.blinkingPixel.remove());
  }
}

/** Lends `drive` a page in a new profile, and afterwards ends all that was started for it. */
export async function withWebKit(drive) {
  const binary = findMiniBrowser();
  const profile = mkdtempSync(join(tmpdir(), 'coin-drop-webkit-'));
  const started = [];
  // Each leads a process group, so that the browser's helpers end with it.
  function start(program, words, options) {
    const child = spawn(program, words, { detached: true, ...options });
    started.unshift(child);
    return child;
  }
  function stop() {
    for (const child of started.splice(0)) endGroup(child);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  process.once('exit', stop);

  try {
    const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x800x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE) });
    const env = {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      XDG_CACHE_HOME: profile,
      XDG_DATA_HOME: profile,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    };
    const port = await freePort();
    start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });

    async function send(path, body) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        signal: AbortSignal.timeout(PATIENCE),
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      const { value } = await response.json();
      assert.ok(response.ok, `WebDriver refused ${path}: ${value?.error}. ${value?.message}`);
      return value;
    }
    await eventually('WebKitWebDriver', () => send('/status').catch(() => null));
    const { sessionId, capabilities } = await send('/session', {
      capabilities: {
        alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
      },
    });

    // There is no window manager to give the window focus, and without it runs start paused.
    const find = ['search', '--sync', '--onlyvisible', '--class', 'MiniBrowser'];
    const arrange = ['windowmove', '0', '0', 'windowsize', '1280', '800', 'windowfocus', '--sync'];
    execFileSync('xdotool', [...find, ...arrange], { env, timeout: PATIENCE });

    await drive(
      new Page((path, body) => send(`/session/${sessionId}${path}`, body)),
      capabilities.browserVersion,
    );
  } finally {
    stop();
  }
}
