/** Bad input from outside. The message is for the player, and names the cause. */
export class Refusal extends Error {}

/** For the end of reading a file, where anything but a refusal means the read itself failed. */
export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : `That could not be read (${String(error)}).`;
}
