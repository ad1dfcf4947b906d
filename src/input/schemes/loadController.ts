import type { GameInfo } from '../../core/info';
import type { Speaker } from '../../core/sound';
import type { Controller } from '../scheme';
import { LanesController } from './lanes';

export type ControllerMaker = (speaker: Speaker) => Controller;

/** The schemes that the first game does not use are fetched when they are wanted. */
export async function loadController({ controls, field }: GameInfo): Promise<ControllerMaker> {
  if (controls.scheme === 'steering') {
    const { SteeringController } = await import('./steering');
    return () => new SteeringController(field, controls.stride);
  }
  if (controls.scheme === 'crosshair') {
    const { CrosshairController } = await import('./crosshair');
    return () => new CrosshairController(field);
  }
  return (speaker) => new LanesController(field, speaker);
}
