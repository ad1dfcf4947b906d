/** Reads a file as editors save it: UTF-8, UTF-16 either way round, or Windows' own encoding. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Our files begin with an ASCII character, so a zero byte gives UTF-16 away even without its mark.
  if ((first === 0xff && second === 0xfe) || second === 0)
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0)
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
