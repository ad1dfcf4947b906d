import { loadWords, setLanguage } from '../../src/text/catalogue';

export const wordsLoaded = setLanguage('en').then(() => loadWords());
await wordsLoaded;
