import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { outfitOf } from '../../career/prizes';
import { dressOf, wornIn } from '../../controller/dressing';
import { difficultiesOf, type Cabinet } from '../../core/cabinet';
import type { AttractSession } from '../../runtime/replay/attract';
import { deviceInHand, preferencesOf } from '../../store/arcadeStore';
import { useArcade, useServices } from '../context';
import './Backdrop.css';

interface Props {
  cabinet: Cabinet;
  /** It stands in the room that a menu leaves, and a bot plays on it unless motion is reduced. */
  isBehindMenu: boolean;
}

function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

/** The game's scenery behind the shell's screens. They work without it, so it fails silently. */
export function Backdrop({ cabinet, isBehindMenu }: Props): ReactNode {
  const { store } = useServices();
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [session, setSession] = useState<AttractSession | null>(null);
  const preferences = useArcade(useShallow(preferencesOf));
  const worn = useArcade(useShallow((arcade) => wornIn(cabinet, outfitOf(arcade))));
  const isStill = preferences.reducesMotion || !isBehindMenu;

  useEffect(() => session?.setStill(isStill), [session, isStill]);
  useEffect(() => session?.configure(preferences), [session, preferences]);

  useEffect(() => {
    let isWanted = true;
    let started: AttractSession | undefined;

    async function start(): Promise<void> {
      // The second frame comes once the screen in front has been painted.
      await nextFrame();
      if (isWanted) await nextFrame();
      const dress = dressOf(worn);
      const { loadAttract, startAttract } = await import('../../runtime/replay/attract');
      const loaded = await loadAttract(cabinet);
      if (!isWanted || !canvas.current || !area.current) return;
      const options = {
        surface: { canvas: canvas.current, fieldArea: area.current, mascot: null },
        loaded: { ...loaded, dress },
        preferences: preferencesOf(store.getState()),
        deviceInHand: () => deviceInHand(store.getState()),
        onFailure: () => setSession(null),
      };
      started = startAttract(options, Date.now() % 1e9);
      setSession(started);
    }

    start().catch(() => undefined);
    return () => {
      isWanted = false;
      started?.stop();
      setSession(null);
    };
  }, [cabinet, store, worn]);

  return (
    <div
      className="backdrop"
      ref={area}
      data-menu={isBehindMenu}
      data-shown={session !== null}
      data-picker={difficultiesOf(cabinet).length > 0}
    >
      <canvas key={cabinet.id} ref={canvas} className="scenery" aria-hidden="true" />
    </div>
  );
}
