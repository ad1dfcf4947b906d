const ignoring = (own) =>
  new Proxy(own, { get: (_, name) => (name in own ? own[name] : () => ({})) });

/** Takes whatever a view draws and shows none of it. A test passes in the calls it listens to. */
export function blindPainter(listeners = {}) {
  const still = { isCalm: false, reducesMotion: false, scale: 1, left: 0, top: 0, tray: null };
  const context = ignoring({ createLinearGradient: () => ignoring({}) });
  const { isCalm, isShedding = false } = listeners;
  const decoration = { isShedding, showsDecoration: !isCalm && !isShedding };
  return ignoring({ ...still, ...decoration, steeringPlace: null, context, ...listeners });
}
