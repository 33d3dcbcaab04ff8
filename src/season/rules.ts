import type { Rule, Settings } from "../game/settings.ts";
import { asRules } from "../game/settings.ts";
import { noteModerator } from "../store/moderation.ts";
import type { PresetName } from "../text/posts.ts";
import { writeQuietly } from "./append.ts";
import { noteChange } from "./changes.ts";
import { reportNews } from "./news.ts";
import { post } from "./posts.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** Logs a rule line for each that changes a setting, and posts nothing. Without a moderator, they are the schedule's. */
export function writeRules(
  tx: Tx,
  start: SeasonView,
  rules: readonly Rule[],
  moderator?: Person,
): SeasonView {
  let view = start;
  for (const { name, value } of rules) {
    if (value === view.state.settings[name]) continue;
    view = writeQuietly(tx, view, { type: "rule", name, value }, moderator);
  }
  noteChange(tx, view.season.id);
  return view;
}

/** Several settings as one change, with one post. Gives how many of them differed. */
export function changeRules(
  tx: Tx,
  view: SeasonView,
  preset: { name: PresetName; value: string; settings: Partial<Settings> },
  moderator: Person,
): number {
  const after = writeRules(tx, view, asRules(preset.settings), moderator);
  if (after.seq === view.seq) return 0;
  const { name, value, settings } = preset;
  const id = noteModerator(tx.db, view.season.guildId, moderator);
  const notices = [{ code: "moderation.preset", moderator: id, name, value, settings } as const];
  post(tx, view.season, "board", { notices, seq: after.seq });
  reportNews(tx, after, view.state, []);
  return after.seq - view.seq;
}
