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

function question({ choices, status }: Progress): string {
  const main = status.readouts.slice(0, 2).map(({ label, value }) => `${label} ${value}.`);
  const subject = choices[0]?.about;
  const options = choices.every(({ about }) => about === subject)
    ? [`${subject}.`, `${choices.map(({ label }) => label).join(' or ')}?`]
    : choices.map(({ label, about }) => `${label}: ${about}.`);
  return [...options, ...main].join(' ');
}

/** What a screen reader should hear as a run moves from one report to the next. */
export function narrate(now: Progress, before: Progress | null): string[] {
  const { status, resumingIn, choices } = now;
  const { lostCause } = status;
  return [
    bannerWords(now, before),
    resumingIn > 0 && resumingIn !== before?.resumingIn && String(resumingIn),
    lostCause !== before?.status.lostCause && lostCause,
    choices.length > 0 && choices !== before?.choices && question(now),
  ].filter((words) => typeof words === 'string');
}
