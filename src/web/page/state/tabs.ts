// A browser opens only six connections to a plain HTTP address, and every tab's stream holds one.

/** The rest are left for moves, and for loading another tab. */
const MOST_STREAMS = 4;

type News = { type: "opened" | "closed"; page: string } | { type: "signed-in" };

/** Also lets the bot replace this page's last stream, which it may not know to be dead. */
export const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join("-");

const channel = new BroadcastChannel(`gridremix ${location.pathname}`);
/** The tabs whose streams are newer than this one's. */
const newer = new Set<string>();

export function tellTabs(type: News["type"]): void {
  if (type === "opened") newer.clear();
  channel.postMessage({ type, page: PAGE_ID });
}

/** The oldest stream is the one that gives way. */
export function listenToTabs(on: { crowdedOut(): void; signedIn(): void }): void {
  addEventListener("pagehide", () => tellTabs("closed"));
  channel.onmessage = ({ data }: MessageEvent<News>): void => {
    if (data.type === "signed-in") on.signedIn();
    else if (data.type === "closed") newer.delete(data.page);
    else if (newer.add(data.page).size >= MOST_STREAMS) on.crowdedOut();
  };
}
