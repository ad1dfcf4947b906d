// Runs a TypeScript file in Node.
import { bundleForNode } from './bundle.js';

const [entry] = process.argv.splice(2, 1);
await import(await bundleForNode(entry));
