/**
 * Asks the browser not to clear storage when space runs short. Chromium and WebKit, which both say
 * "AppleWebKit", decide by themselves. Firefox would put up a prompt, and no feature test tells that.
 */
export async function requestPersistence(): Promise<void> {
  try {
    if (navigator.userAgent.includes('AppleWebKit')) await navigator.storage.persist();
  } catch {
    // An insecure origin has no such request, and a sandboxed frame refuses it. Scores are kept as before.
  }
}
