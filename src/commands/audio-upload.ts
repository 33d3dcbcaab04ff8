import { fileTypeFromBuffer } from "file-type";
import { DEFAULT_UPLOAD_LIMIT } from "../delivery/channels.ts";
import { fileStem } from "../language/strings.ts";
import { quote, say, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import type { NewTrack } from "../season/music.ts";
import type { Upload } from "./plumbing/command.ts";

const PLAYABLE = ["mp3", "ogg", "oga", "opus", "wav", "flac", "m4a"];
/** Taggers leave padding before an MP3's first frame. */
const MP3_PADDING = 4096;
const TRACK_KIND_PATH = ["moov", "trak", "mdia", "hdlr"];

/** An MP4's kinds of track, such as `soun` and `vide`. Each box is its size, its name, then what it holds. */
function trackKinds(boxes: Buffer, [wanted, ...deeper] = TRACK_KIND_PATH): string[] {
  if (wanted === undefined) return [boxes.toString("latin1", 8, 12)];
  let kinds: string[] = [];
  for (let at = 0; at + 16 <= boxes.length && kinds.length < 16; ) {
    const short = boxes.readUInt32BE(at);
    const size = short === 1 ? Number(boxes.readBigUInt64BE(at + 8)) : short || boxes.length - at;
    if (boxes.toString("latin1", at + 4, at + 8) === wanted)
      kinds = [...kinds, ...trackKinds(boxes.subarray(at + (short === 1 ? 16 : 8), at + size), deeper)];
    at += Math.max(size, 8);
  }
  return kinds;
}

/** An MP4's brand, such as `mp42`, doesn't tell sound from video. Its tracks do. */
async function extensionOf(name: string, bytes: Buffer): Promise<string | undefined> {
  const type = await fileTypeFromBuffer(bytes, {
    mpegOffsetTolerance: /\.mp3$/i.test(name) ? MP3_PADDING : 0,
  });
  if (bytes.toString("latin1", 4, 8) !== "ftyp") return type?.ext;
  const kinds = trackKinds(bytes);
  const isSound =
    kinds.length > 0 ? kinds.includes("soun") && !kinds.includes("vide") : /\.m4[ab]$/i.test(name);
  return isSound ? "m4a" : type?.ext;
}

function explainUnplayable({ name }: Upload, extension: string | undefined): Text {
  const file = quote(name);
  if (!extension) return say("music.notAudio", { file });
  if (extension === "mp4") return say("music.video", { file });
  return say("music.otherFormat", { file, format: extension.toUpperCase() });
}

/** The bot uploads it again to play it, so it must fit the server's limit. */
export async function readAudio(file: Upload, uploadLimit: number): Promise<NewTrack> {
  const audio = await file.read(Math.min(uploadLimit, DEFAULT_UPLOAD_LIMIT));
  const extension = await extensionOf(file.name, audio);
  if (!extension || !PLAYABLE.includes(extension)) throw new UserError(explainUnplayable(file, extension));
  const stem = fileStem(file.name.replace(/\.\w+$/, ""));
  return { title: `${stem || "track"}.${extension}`, audio };
}
