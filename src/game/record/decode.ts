import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or what a byte order mark says. `undefined` if the bytes aren't valid text: ask for the file as UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
