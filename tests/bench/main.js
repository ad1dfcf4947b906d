// `npm run bench` runs every section; `npm run bench -- peers soak` runs those named.
// `frames:jackpot` times only the modes with that in their name.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { continuing } from './sections/continuing.js';
import { frames } from './sections/frames.js';
import { idle } from './sections/idle.js';
import { peers } from './sections/peers.js';
import { press } from './sections/press.js';
import { scores } from './sections/scores.js';
import { size } from './sections/size.js';
import { soak } from './sections/soak.js';
import { startup } from './sections/startup.js';
import { Lab } from './support/lab.js';

const SECTIONS = {
  peers,
  frames,
  press,
  size,
  startup,
  idle,
  continuing,
  scores,
  soak,
};

const named = process.argv.slice(2).map((word) => word.split(':'));
const unknown = named.map(([name]) => name).filter((name) => !Object.hasOwn(SECTIONS, name));
if (unknown.length > 0) {
  console.error(`No section is called ${unknown[0]}. Try: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

const lab = await Lab.open();
try {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${await lab.browserName()}`);
  console.log(`Load average ${loadavg()[0].toFixed(2)}. Timings need an otherwise idle machine.`);
  for (const [name, part] of named.length > 0 ? named : Object.keys(SECTIONS).map((all) => [all])) {
    console.log(`\n${name}`);
    await SECTIONS[name](lab, part);
    await lab.closePages();
  }
} finally {
  await lab.close();
}
