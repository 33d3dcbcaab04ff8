import { readFile } from "node:fs/promises";
import * as z from "zod";
import type { Attachment, Message } from "../../language/message.ts";
import { packagePath } from "../../runtime/paths.ts";
import type { Track } from "../../season/music.ts";
import { playlist, trackAudio } from "../../season/music.ts";
import { escapeText } from "../../text/format.ts";
import { latestView } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";

/** A link takes up to 200 of a message's 2,000 characters. */
const ROWS = 7;

/** Its argument is the playlist's page; a picked value is the track to play. */
const musicControl = defineControl("music", z.tuple([wholeNumber]));

function titleOf({ title, isFile }: Track): string {
  return isFile ? escapeText(title) : `<${title}>`;
}

export async function musicPanel(context: Context, wanted = 0, picked?: string): Promise<Message> {
  const { app } = context;
  spend(context, "picture");
  const season = latestView(context)?.season;
  const tracks = season ? playlist(app, season) : [];
  const theme = tracks.find((track) => track.theme);
  const playing = tracks.find((track) => String(track.id) === picked) ?? theme;
  const audio = playing && trackAudio(app, playing);
  const file: Attachment =
    playing && audio
      ? { name: playing.title, data: audio, description: "A track from this season's playlist." }
      : {
          name: "gridremix-theme.mp3",
          data: await readFile(packagePath("assets/theme.mp3")),
          description: "The gridremix theme.",
        };

  const page = pageOf(tracks.length, ROWS, wanted, (index) => musicControl.id(index));
  const rows = itemsOn(page, tracks).map((track, row) => `${page.offset + row + 1}. ${titleOf(track)}`);
  const lines = [
    `🎵 **This season's theme:** ${theme ? titleOf(theme) : "the gridremix theme"}`,
    ...(rows.length > 0
      ? [`**Playlist**${page.label}`, ...rows]
      : ["The playlist is empty. Moderators add to it with `/season music`."]),
  ];
  const choices = tracks
    .filter(({ isFile }) => isFile)
    .map(({ id, title }) => ({ label: title, value: String(id) }));
  return {
    text: lines.join("\n"),
    files: [file],
    rows: [{ id: musicControl.id(page.index), placeholder: "Play a track", choices }, page.buttons],
  };
}

export const music = defineCommand({
  name: "music",
  description: "The season's theme and playlist",
  run: (context) => musicPanel(context),
});

export const musicHandler = handle(musicControl, (context, [page], picked) =>
  musicPanel(context, page, picked),
);
