import { checkUnlocked } from "../game/check.ts";
import { FEATURES, type Feature } from "../game/refusal.ts";
import { DEFAULT_SETTINGS } from "../game/settings.ts";
import { MINUTE } from "../game/vocabulary.ts";
import type { Storage } from "../runtime/transaction.ts";
import { rulesInForce } from "../store/moderation.ts";
import { reportNews } from "./news.ts";
import { writeRules } from "./rules.ts";
import { playingTime } from "./timing.ts";
import type { SeasonView, Tx } from "./view.ts";

/** The share of the calendar by which the last unlock comes. */
const LAST_SHARE = 0.5;

/**
 * When the calendar unlocks each feature that is still locked, should its remix not come first. The starting rules give
 * their shares. A feature that a moderator has since made a rule for keeps to that rule.
 */
export function unlockDates({ db }: Storage, view: SeasonView): Map<Feature, number> {
  const { season, state, now } = view;
  const { played, length } = playingTime(view);
  const locked = FEATURES.filter((feature) => checkUnlocked(state, feature));
  if (season.plannedDays === null || length === undefined || locked.length === 0) return new Map();
  // The kick-off's own lines only fit the plan to the board.
  const rules = rulesInForce(db, season.id).filter(
    ({ seq, moderatorId }) =>
      seq <= season.startingSeq || moderatorId !== null || seq > (season.kickOffSeq ?? 0),
  );
  const ruled = (feature: Feature): typeof rules => rules.filter(({ name }) => name === `unlock.${feature}`);
  const planned = (feature: Feature): number =>
    Number(
      ruled(feature).find(({ seq }) => seq <= season.startingSeq)?.value ??
        DEFAULT_SETTINGS[`unlock.${feature}`],
    );
  const last = Math.max(...FEATURES.map(planned));
  return new Map(
    locked
      .filter((feature) => ruled(feature).every(({ seq }) => seq <= season.startingSeq))
      .map((feature) => {
        const wait = (length * LAST_SHARE * planned(feature)) / last;
        return [feature, now - played + Math.floor(wait / MINUTE) * MINUTE];
      }),
  );
}

/** Writes the rule lines that unlock these from the next remix on. */
export function unlockNow(tx: Tx, view: SeasonView, features: readonly Feature[]): void {
  const rules = features.map((feature) => ({
    name: `unlock.${feature}` as const,
    value: view.state.remix + 1,
  }));
  reportNews(tx, writeRules(tx, view, rules), view.state, []);
}
