import { InputError } from '../../src/sharing/inputError';
import { t } from '../../src/text/translate';

/** Wraps a reader of outside input, so that what it throws says what a player would be told. */
export function inEnglish(read) {
  return (...input) => {
    try {
      return read(...input);
    } catch (error) {
      if (error instanceof InputError) error.message = t(error.reason);
      throw error;
    }
  };
}
