import { onlyCabinet } from '../../games/catalogue';

/**
 * Where other people find this arcade. Every shared link and picture takes it from here. It is empty
 * for a file on the disk, whose path is private and of no use to anyone else.
 */
export function publicAddress(): string {
  const here = location.protocol.startsWith('http') ? location.origin + location.pathname : '';
  return import.meta.env.PUBLIC_ADDRESS || here;
}

/** With no public address, what is left is a code to paste. */
export function linkTo(code: string): string {
  const address = publicAddress();
  const query = address && onlyCabinet ? `?only=${onlyCabinet.id}` : '';
  return `${address}${query}#/replay/${code}`;
}
