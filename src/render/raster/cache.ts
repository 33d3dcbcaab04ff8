// Many small buffers would each cost every collection, and the allocator would keep their memory after the thread's end.
// So they lie in one block, which takes memory only as it fills, and goes back to the system whole.

/** A busy bot fills both halves, so they count in full towards its peak memory. */
const HALF_BYTES = 12 * 2 ** 20;
/** What a place in the cache takes, besides its key and its bytes. */
const ENTRY_BYTES = 160;

const block = new ArrayBuffer(2 * HALF_BYTES);
/** Each has a half. When the newer is full, the older is forgotten, and what was used meanwhile has moved out of it. */
let newer = new Map<string, Int32Array>();
let older = new Map<string, Int32Array>();
let start = 0;
let used = 0;
let spent = 0;

/** What this and `keep` give is good only until the next call of either. */
export function recall(key: string): Int32Array | undefined {
  const recent = newer.get(key);
  if (recent) return recent;
  const aged = older.get(key);
  return aged && keep(key, aged);
}

export function keep(key: string, numbers: ArrayLike<number>): Int32Array {
  const bytes = numbers.length * Int32Array.BYTES_PER_ELEMENT;
  const cost = bytes + key.length + ENTRY_BYTES;
  if (cost > HALF_BYTES) return Int32Array.from(numbers);
  if (spent + cost > HALF_BYTES) {
    [older, newer] = [newer, new Map()];
    [start, used, spent] = [HALF_BYTES - start, 0, 0];
  }
  const kept = new Int32Array(block, start + used, numbers.length);
  kept.set(numbers);
  used += bytes;
  spent += cost;
  newer.set(key, kept);
  return kept;
}
