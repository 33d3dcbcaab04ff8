import { DAY } from "../game/vocabulary.ts";
import { noteChange, refreshPin } from "../season/changes.ts";
import { keptFrom, keptUntil } from "../season/gathering/blocks.ts";
import { kickOff, LEAST_SIGN_UPS } from "../season/gathering/kick-off.ts";
import { mayPing } from "../season/pings.ts";
import { post } from "../season/posts.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import { rulesInForce } from "../store/moderation.ts";
import { peopleSignedUp, releaseBlocks } from "../store/sign-ups.ts";
import type { Notice } from "../text/notices/index.ts";
import { type DueTask, once } from "./task.ts";

/** With too few it waits, and the sign-up that was missing wakes it. */
export function kickOffTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { id, startedAt: at } = view.season;
  const count = peopleSignedUp(tx.db, id).length;
  if (count >= LEAST_SIGN_UPS) return [{ at, run: () => kickOff(tx, view) }];
  return once(tx, view, `too few ${at}`, at, () => tellModerators(tx, view, count));
}

/** Those who set its rules, which whoever started it did. */
function tellModerators(tx: Tx, { season }: SeasonView, count: number): void {
  const pings = [...new Set(rulesInForce(tx.db, season.id).flatMap(({ moderatorId }) => moderatorId ?? []))];
  const notices: Notice[] = [
    { code: "gathering.tooFew", title: season.name, count },
    { code: "season.mentions", players: pings },
  ];
  post(tx, season, "board", { notices, pings, buttons: ["signUp"] });
  // It still names a time that has passed.
  refreshPin(tx, season.id);
}

/** The one reminder for those who haven't come for their blocks, and the day that these go to latecomers. */
export function dealtTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { season, dealt } = view;
  if (dealt.length === 0) return [];
  const start = keptFrom(season);
  const until = keptUntil(season);
  const release = (): void => {
    releaseBlocks(tx.db, season.id);
    noteChange(tx, season.id);
  };
  const call = (): void => {
    const pings = dealt.map(({ id }) => id).filter((id) => mayPing(tx.db, season.guildId, id));
    if (pings.length === 0) return;
    const notices: Notice[] = [
      { code: "gathering.blockWaits", until },
      { code: "season.mentions", players: pings },
    ];
    post(tx, season, "board", { notices, pings, buttons: ["play", "practice"], staleAt: until });
  };
  return [
    { at: until, run: release },
    ...once(tx, view, "block waits", start + Math.min(DAY, (until - start) / 2), call),
  ];
}
