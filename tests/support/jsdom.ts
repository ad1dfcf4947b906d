import { builtinEnvironments } from 'vitest/runtime';

/** jsdom, with its modules transformed as the unit tests’ are, so that the two share that work. */
export default { ...builtinEnvironments.jsdom, viteEnvironment: 'ssr' };
