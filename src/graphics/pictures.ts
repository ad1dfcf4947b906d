export type Pictures = Map<string, HTMLImageElement>;

/** Kept, so that playing again never needs the network. */
const loaded: Pictures = new Map();

async function loadPicture(url: string): Promise<[string, HTMLImageElement]> {
  const image = loaded.get(url) ?? Object.assign(new Image(), { src: url });
  try {
    await image.decode();
  } catch (cause) {
    throw new Error('A picture could not be loaded.', { cause });
  }
  loaded.set(url, image);
  return [url, image];
}

export async function loadPictures(urls: readonly string[]): Promise<Pictures> {
  return new Map(await Promise.all([...new Set(urls)].map((url) => loadPicture(url))));
}
