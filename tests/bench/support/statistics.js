export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

/** Measures the subjects in turn, round after round, so that a busy moment falls on all alike. */
export async function interleavedMedians(subjects, rounds, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject));
  }
  return samples.map((values) => median(values));
}
