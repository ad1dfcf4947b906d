import type { Readout } from '../core/game';
import type { Progress } from '../runtime/run';

function bannerWords(
  { status: { banner } }: Progress,
  before: Progress | null,
): string | undefined {
  const last = before?.status.banner;
  if (!banner || (last?.title === banner.title && last.lead === banner.lead)) return undefined;
  // "Starting in 3", "2", "1": the lead is said once.
  const lead = last?.lead === banner.lead ? undefined : banner.lead;
  return [[lead, banner.title].filter(Boolean).join(' '), banner.detail].filter(Boolean).join('. ');
}

export function readOut(readouts: readonly Readout[]): string[] {
  return readouts.map(({ label, value }) => `${label} ${value}.`);
}

function question({ choices }: Progress): string[] {
  const subject = choices[0]?.about;
  if (subject === undefined) return [];
  return choices.every(({ about }) => about === subject)
    ? [`${subject}.`, `${choices.map(({ label }) => label).join(' or ')}?`]
    : choices.map(({ label, about }) => `${label}: ${about}.`);
}

/** The answer to the status key. */
export function describe(progress: Progress): string {
  return [...readOut(progress.status.readouts), ...question(progress)].join(' ');
}

/** What a screen reader should hear as a run moves from one report to the next. */
export function narrate(now: Progress, before: Progress | null): string[] {
  const { status, resumingIn, choices } = now;
  const { lostCause } = status;
  const isNews = choices !== before?.choices || before.phase === 'paused';
  const isAsking = choices.length > 0 && isNews && now.phase !== 'paused';
  return [
    bannerWords(now, before),
    resumingIn > 0 && resumingIn !== before?.resumingIn && String(resumingIn),
    lostCause &&
      !before?.status.lostCause &&
      `${lostCause} Backspace, or X on a gamepad, starts a new run.`,
    isAsking && [...question(now), ...readOut(status.readouts.slice(0, 2))].join(' '),
  ].filter((words) => typeof words === 'string');
}
