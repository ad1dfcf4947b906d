import { message, type Message, type MessageValues } from '../core/message';

/** Bad input from outside. Its `reason` is for the player, and names the cause. */
export class InputError extends Error {
  readonly reason: Message;

  constructor(id: string, values?: MessageValues) {
    super(id);
    this.reason = message(id, values);
  }
}

/** For the end of reading a file, where any other error means that the read itself failed. */
export function reasonFor(error: unknown): Message {
  return error instanceof InputError
    ? error.reason
    : message('file.unreadable', { error: String(error) });
}
