/** By canvas, the run that was last to be drawn on it. */
export const drawn = new WeakMap();

/** Stands in for the display where there is no canvas. */
export class Display {
  field = { x: 0, y: 0, width: 1000, height: 1000 };

  constructor({ canvas }, { game, words }) {
    this.canvas = canvas;
    this.view = game.createView(words);
  }

  draw(run) {
    drawn.set(this.canvas, run);
  }

  musicOf(state) {
    return this.view.musicOf(state);
  }

  hasArtFor() {
    return true;
  }

  drawScenery() {}
  noteTiming() {}
  react() {}
  remeasure() {}
  resetView() {}
  setLook() {}
  dispose() {}
}
