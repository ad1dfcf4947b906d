const line = (label, figure) => `  ${label.padEnd(54)}${figure.padEnd(44)}`;

export function note(label, figure) {
  console.log(line(label, figure).trimEnd());
}

/** A miss is printed but does not fail the command, because timings depend on the machine. */
export function judge(label, figure, target, isMet) {
  console.log(`${line(label, figure)} ${isMet ? 'met   ' : 'MISSED'} ${target}`);
}

export const whole = (number) => Math.round(number).toLocaleString('en');
export const ms = (milliseconds) => `${milliseconds.toFixed(2)} ms`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
export const times = (ratio) => `${ratio.toFixed(2)}x`;
