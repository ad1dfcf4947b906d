import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useServices } from '../context';
import type { StageRefs } from './Stage';

/**
 * Where React ends. It lends its canvas to the run on screen, whose frame loop draws on it directly
 * and reports to the store, so a frame never causes a render. For another run, give it another `key`.
 */
export function GameCanvas({
  stage: { root, fieldArea, mascot, tray, steeringPlace },
}: {
  stage: StageRefs;
}): ReactNode {
  const { controller } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (!canvas.current || !root.current || !fieldArea.current) return undefined;
    return controller.attach({
      canvas: canvas.current,
      root: root.current,
      fieldArea: fieldArea.current,
      mascot: mascot.current,
      tray: tray.current,
      steeringPlace: steeringPlace.current,
    });
  }, [controller, root, fieldArea, mascot, tray, steeringPlace]);

  // Whatever rendered this may have moved the field.
  useLayoutEffect(() => controller.session?.remeasure());

  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
}
