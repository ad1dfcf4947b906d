/** Kept, so that playing again never needs the network. */
const loaded = new Map<string, HTMLImageElement>();

async function loadPicture(url: string): Promise<void> {
  const image = loaded.get(url) ?? Object.assign(new Image(), { src: url });
  try {
    await image.decode();
  } catch (cause) {
    throw new Error('A picture could not be loaded.', { cause });
  }
  loaded.set(url, image);
}

export async function loadPictures(urls: readonly string[]): Promise<void> {
  await Promise.all([...new Set(urls)].map((url) => loadPicture(url)));
}

/** Without it, text falls back to the system's font, which is no reason to stop. */
export async function loadDisplayFont(): Promise<void> {
  await document.fonts.load("1em 'Lilita One'").catch(() => undefined);
}

export function hasPicture(url: string): boolean {
  return loaded.has(url);
}

export function pictureAt(url: string): HTMLImageElement {
  const picture = loaded.get(url);
  if (!picture) throw new Error(`The picture ${url} was not loaded.`);
  return picture;
}
