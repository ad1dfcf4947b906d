// The registry with its real rules and bots, which scripts/browserTests.js has bundled for Node.
export const { cabinets, everyMode, gameOf, playByEar, playLive, tableOf } = await import(
  process.env.GAMES_URL
);
