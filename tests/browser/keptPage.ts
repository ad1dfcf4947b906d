/**
 * Runs in the page. Chromium paints every frame that a test steps past, unless the canvas is cleared
 * first. A frame begins with scenery that covers all of it, so clearing it then changes no picture.
 */
function paintLastFrameOnly() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let drawnAt;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    const { width, height } = this.canvas;
    if (drawnAt !== performance.now() && image.width === width && image.height === height)
      this.clearRect(0, 0, width, height);
    drawnAt = performance.now();
    drawImage.call(this, image, ...place);
  };
}

/** Has `note` told of each call of a method, and of what it gave. */
function watch(object, method, note) {
  const call = object[method].bind(object);
  object[method] = async (...given) => {
    const result = await call(...given);
    note(given[0], result);
    return result;
  };
}

/**
 * A page that one test hands on to the next, with its files cached and its scripts compiled. That
 * loads the arcade for under half the cost. Its transitions take no time.
 */
export class KeptPage {
  #undoings = [];
  #isSpoilt = false;
  #device;

  static async open(browser) {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.addInitScript(paintLastFrameOnly);
    const device = await context.newCDPSession(page);
    await device.send('Animation.setPlaybackRate', { playbackRate: 1000 });
    return new KeptPage(page, device);
  }

  constructor(page, device) {
    this.page = page;
    this.#device = device;
    const [context, { keyboard, mouse }] = [page.context(), page];
    const later = (undo) => this.#undoings.push(undo);
    const held = new Set();
    watch(
      keyboard,
      'down',
      (key) => held.add(key) && later(() => held.has(key) && keyboard.up(key)),
    );
    watch(keyboard, 'up', (key) => held.delete(key));
    watch(mouse, 'down', (button) => later(() => mouse.up(button)));
    watch(page, 'addInitScript', (_, script) => later(() => script.dispose()));
    watch(page, 'route', () => later(() => page.unrouteAll({ behavior: 'ignoreErrors' })));
    watch(context, 'grantPermissions', () => later(() => context.clearPermissions()));
    watch(context, 'newCDPSession', (_, session) =>
      watch(session, 'send', (command) => (this.#isSpoilt ||= !command.startsWith('Input.'))),
    );
    // What these do cannot be undone, so the next test gets a new page.
    for (const [object, method] of [
      [page, 'emulateMedia'],
      [page, 'exposeFunction'],
      ...['install', 'setFixedTime', 'setSystemTime'].map((name) => [page.clock, name]),
      ...['addInitScript', 'route', 'setOffline'].map((name) => [context, name]),
    ])
      watch(object, method, () => (this.#isSpoilt = true));
    context.on('page', () => (this.#isSpoilt = true));
  }

  /** Takes away all that a test has left, and says whether that could be done. */
  async reset(origin) {
    const { page } = this;
    if (this.#isSpoilt || page.isClosed() || page.frames().length > 1) return false;
    for (const event of ['pageerror', 'console', 'request']) page.removeAllListeners(event);
    if (page.url().startsWith(origin)) await page.evaluate(() => sessionStorage.clear());
    else if (page.url() !== 'about:blank') return false;
    // A run is saved as its page goes, so storage is cleared after that.
    await page.goto('about:blank');
    for (const undo of this.#undoings.splice(0)) await undo();
    await page.mouse.move(-1, -1);
    await this.#device.send('Page.resetNavigationHistory');
    await this.#device.send('Storage.clearDataForOrigin', {
      origin,
      storageTypes: 'local_storage',
    });
    return true;
  }
}
