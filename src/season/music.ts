import { noteModerator } from "../store/moderation.ts";
import { clearTheme, deleteTrack, insertTrack, playlistOf } from "../store/tracks.ts";
import type { PlaylistAction } from "../text/notices/moderation.ts";
import { announce } from "./news.ts";
import type { Failure } from "./refusal.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

const MAX_TRACKS = 50;
/** Files live in the database, so that a backup holds them. */
const MAX_FILES = 5;

export interface NewTrack {
  title: string;
  audio?: Buffer;
}

export interface PlaylistChange {
  added: readonly NewTrack[];
  /** True makes the last added track the theme. With none added, false brings back the gridremix theme. */
  theme: boolean | undefined;
  /** A track's number, from 1. */
  remove: number | undefined;
}

/** Gives what was done, and how many tracks there are now. */
export function changePlaylist(
  tx: Tx,
  view: SeasonView,
  { added, theme, remove }: PlaylistChange,
  moderator: Person,
): { action: PlaylistAction; tracks: number } | Failure {
  const seasonId = view.season.id;
  const before = playlistOf(tx.db, seasonId);
  const removed = remove === undefined ? undefined : before[remove - 1];
  if (remove !== undefined && !removed) return { refusal: { code: "no-such-track", tracks: before.length } };
  const kept = before.filter((track) => track !== removed);
  const tracks = kept.length + added.length;
  const files = kept.filter(({ isFile }) => isFile).length + added.filter(({ audio }) => audio).length;
  if (tracks > MAX_TRACKS || files > MAX_FILES)
    return { refusal: { code: "playlist-full", tracks: MAX_TRACKS, files: MAX_FILES } };

  if (removed) deleteTrack(tx.db, removed);
  if (added.length > 0 ? theme : theme === false) clearTheme(tx.db, seasonId);
  for (const track of added)
    insertTrack(tx.db, { seasonId, ...track, theme: theme === true && track === added.at(-1) });
  const action = added.length === 0 ? "changed" : theme ? "theme" : "added";
  const id = noteModerator(tx.db, view.season.guildId, moderator);
  announce(tx, view, { code: "moderation.playlist", moderator: id, action });
  return { action, tracks };
}
