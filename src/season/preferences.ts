import { colorClash, suggestColor } from "../render/colors.ts";
import type { Preferences } from "../store/members.ts";
import { preferencesOf, saveLook, savePreferences, updateMember } from "../store/members.ts";
import { DRAFT_CHANGED, noteChange } from "./changes.ts";
import { needsReminder, rivalColors } from "./players.ts";
import type { Failure } from "./refusal.ts";
import type { SeasonView, Tx } from "./view.ts";

function checkColor(view: SeasonView | undefined, userId: string, color: string): Failure | undefined {
  const rivals = view ? rivalColors(view, userId) : [];
  const taken = rivals.map((rival) => rival.color);
  const clash = colorClash(color, taken)?.with;
  if (clash === undefined) return undefined;
  const suggestion = suggestColor(color, taken);
  // On a board with no colour left that stays apart, the best there is must do.
  if (suggestion === color) return undefined;
  const other = typeof clash === "number" ? { player: rivals[clash]?.id ?? "" } : clash;
  return { refusal: { code: "color-clash", color, with: other, suggestion } };
}

/** `view` is the running season, if there is one. Gives the preferences, with the colour that the board shows. */
export function changePreferences(
  tx: Tx,
  guildId: string,
  view: SeasonView | undefined,
  userId: string,
  changes: Partial<Preferences>,
): Preferences | Failure {
  const clash = changes.color ? checkColor(view, userId, changes.color) : undefined;
  if (clash) return clash;
  const chosen = { ...preferencesOf(tx.db, guildId, userId), ...changes };
  savePreferences(tx.db, guildId, userId, chosen);
  // An open page asks before it publishes, or doesn't, and follows the language.
  if (view && (changes.confirm !== undefined || changes.locale !== undefined))
    tx.commits.emit(DRAFT_CHANGED, { seasonId: view.season.id, playerId: userId });
  const look = view?.looks.get(userId);
  if (!view || !look) return chosen;
  const color = changes.color ?? look.color;
  if (changes.color || changes.pingReady !== undefined) {
    saveLook(tx.db, view.season.id, userId, { ...look, color });
    updateMember(tx.db, view.season.id, userId, { reminderDue: needsReminder(tx, view, userId) });
    noteChange(tx, view.season.id);
  }
  return { ...chosen, color };
}
