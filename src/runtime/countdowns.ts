interface Countdown {
  purpose: string;
  endsAt: number;
  timer?: NodeJS.Timeout;
}

/** One countdown a key, on the monotonic clock. They live in memory, so a restart gives each its time again. */
export class Countdowns<Key> {
  readonly #running = new Map<Key, Countdown>();
  readonly #ring: (key: Key) => void;

  constructor(ring: (key: Key) => void) {
    this.#ring = ring;
  }

  /** Milliseconds left, after which it rings. Another purpose than the key's last starts it anew, at `length`. */
  left(key: Key, purpose: string, length: number): number {
    const known = this.#running.get(key);
    clearTimeout(known?.timer);
    const endsAt = known?.purpose === purpose ? known.endsAt : performance.now() + length;
    const left = Math.max(0, Math.ceil(endsAt - performance.now()));
    const timer = left > 0 ? setTimeout(this.#ring, left, key) : undefined;
    this.#running.set(key, { purpose, endsAt, timer });
    return left;
  }

  stop(key: Key): void {
    clearTimeout(this.#running.get(key)?.timer);
    this.#running.delete(key);
  }

  stopAll(): void {
    for (const key of this.#running.keys()) this.stop(key);
  }
}
