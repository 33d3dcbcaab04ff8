const DISCORD_EPOCH = 1_420_070_400_000n;
const ONE_MILLISECOND = 1n << 22n;

let last = 10n ** 18n;

/** Rising, and 19 digits long: too long for a JavaScript number. */
export function nextId(): string {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) * ONE_MILLISECOND;
  last = (now > last ? now : last) + 1n;
  return String(last);
}

/** A millisecond apart, so that servers made together spread over the shards. */
export function nextServerId(): string {
  last += ONE_MILLISECOND;
  return nextId();
}

export function shardOf(serverId: string, shards: number): number {
  return Number((BigInt(serverId) / ONE_MILLISECOND) % BigInt(shards));
}
