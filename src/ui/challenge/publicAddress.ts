/** Where other people find this arcade. Every shared link and picture takes it from here. */
export function publicAddress(): string {
  return location.origin + location.pathname;
}

export function linkTo(code: string): string {
  return `${publicAddress()}#/replay/${code}`;
}
