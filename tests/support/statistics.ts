export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function deviation(values) {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

export function histogram(shares, bins) {
  const counts = Array.from({ length: bins }, () => 0);
  for (const share of shares) counts[Math.floor(share * bins)]++;
  return counts;
}

/** Whether counts fit the expected shares (equal, unless given), by chi-squared at about p = 0.001. */
export function fits(counts, shares = counts.map(() => 1 / counts.length)) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const chiSquared = counts.reduce(
    (sum, count, bin) => sum + (count - total * shares[bin]) ** 2 / (total * shares[bin]),
    0,
  );
  const freedom = counts.length - 1;
  const spread = 2 / (9 * freedom);
  return chiSquared < freedom * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3;
}
