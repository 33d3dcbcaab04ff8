import { expect, test } from "vitest";
import { decodeText } from "../../src/game/record/decode.ts";

const TEXT = "Zoë 博 🙂 \ufffd\r\n";
const MARKED = `\ufeff${TEXT}`;

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(MARKED)],
  ["UTF-16LE with one", Buffer.from(MARKED, "utf16le")],
  ["UTF-16BE with one", Buffer.from(MARKED, "utf16le").swap16()],
])("%s is read", (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test.each([
  ["Windows-1252", Buffer.from("Zoë\n", "latin1")],
  ["UTF-16 with no byte order mark", Buffer.from("Zoe\n", "utf16le")],
  ["UTF-16 that is cut short", Buffer.from(MARKED, "utf16le").subarray(0, -1)],
  ["UTF-32", Buffer.from("fffe00005a000000", "hex")],
  ["a picture", Buffer.from("89504e470d0a1a0a", "hex")],
])("%s is refused", (_, bytes) => expect(decodeText(bytes)).toBeUndefined());
