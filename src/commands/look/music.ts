import { readFile } from "node:fs/promises";
import * as z from "zod";
import type { Attachment, Message } from "../../language/message.ts";
import { dotted, say, spaced, type Text } from "../../language/text.ts";
import { packagePath } from "../../runtime/paths.ts";

import { audioOf, playlistOf, type Track } from "../../store/tracks.ts";
import { latestView } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";

/** A link takes up to 200 of a message's 2,000 characters. */
const ROWS = 7;

/** Its argument is the playlist's page; a picked value is the track to play. */
const musicControl = defineControl("music", z.tuple([wholeNumber]));

function titleOf({ title, isFile }: Track): Text {
  return isFile ? title : { url: title };
}

export async function musicPanel(context: Context, wanted = 0, picked?: string): Promise<Message> {
  const { app } = context;
  spend(context, "picture");
  const season = latestView(context)?.season;
  const tracks = season ? playlistOf(app.db, season.id) : [];
  const theme = tracks.find((track) => track.theme);
  const playing = tracks.find((track) => String(track.id) === picked) ?? theme;
  const audio = playing && audioOf(app.db, playing);
  const file: Attachment =
    playing && audio
      ? { name: playing.title, data: audio, description: say("music.file.track") }
      : {
          name: "gridremix-theme.mp3",
          data: await readFile(packagePath("assets/theme.mp3")),
          description: say("music.file.theme"),
        };

  // A game has no moderators to give it a playlist.
  if (season && season.kind !== "season" && tracks.length === 0)
    return { text: spaced("🎵", file.description), files: [file] };

  const page = pageOf(tracks.length, ROWS, wanted, (index) => musicControl.id(index));
  const rows = itemsOn(page, tracks).map((track, row) =>
    say("music.row", { number: page.offset + row + 1, track: titleOf(track) }),
  );
  const lines = [
    theme ? say("music.theme", { track: titleOf(theme) }) : say("music.defaultTheme"),
    rows.length > 0 ? [dotted(say("music.playlist"), page.label), ...rows] : say("music.empty"),
  ];
  const choices = tracks
    .filter(({ isFile }) => isFile)
    .map(({ id, title }) => ({ label: title, value: String(id) }));
  return {
    text: lines,
    files: [file],
    rows: [{ id: musicControl.id(page.index), placeholder: say("music.play"), choices }, page.buttons],
  };
}

export const music = defineCommand({
  name: "music",
  description: say("music.command"),
  run: (context) => musicPanel(context),
});

export const musicHandler = handle(musicControl, (context, [page], picked) =>
  musicPanel(context, page, picked),
);
