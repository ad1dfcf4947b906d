export type Pictures = Map<string, HTMLImageElement>;

async function loadPicture(url: string): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = url;
  try {
    await image.decode();
  } catch (cause) {
    throw new Error('A picture could not be loaded.', { cause });
  }
  return [url, image];
}

export async function loadPictures(urls: readonly string[]): Promise<Pictures> {
  return new Map(await Promise.all([...new Set(urls)].map((url) => loadPicture(url))));
}
