/** A `Storage` with a quota, counted in characters as browsers count it. */
export class MemoryStorage {
  items = new Map();
  quota = Infinity;

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.quota)
      throw new DOMException('Full', 'QuotaExceededError');
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }
}

export function blockedStorage() {
  throw new DOMException('Access is denied', 'SecurityError');
}
