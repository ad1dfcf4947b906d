import { loadWords } from '../../src/text/catalogue';

await loadWords();
