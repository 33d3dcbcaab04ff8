import { bankedRemixes, turnsAllowed, waitOf } from "../../game/pace.ts";
import { phaseOf } from "../../game/phase.ts";
import type { Player } from "../../game/state.ts";
import { say, sentences, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { openDraft } from "../../season/drafts.ts";
import type { SeasonView } from "../../season/view.ts";
import { explainWait } from "../../text/refusals.ts";
import { runningView, stampedView } from "../access.ts";
import { accepted, explainFailure } from "../failures.ts";
import type { Context } from "../plumbing/command.ts";
import type { Ticket } from "./controls.ts";
import { signUpStatus } from "./sign-up.ts";

/** The asker's draft. */
export function ownDraft(context: Context, view = runningView(context), revision?: number): OpenDraft {
  const { id } = context.request.user;
  const open = openDraft(context.app, view, id, revision);
  if ("refusal" in open && open.refusal.code === "stale-draft")
    throw new UserError(sentences(explainFailure(open), say("play.afterStale")));
  const waiting = "refusal" in open && open.refusal.code === "not-playing" && signUpStatus(context, view);
  if (waiting) throw new UserError(waiting.text);
  return accepted(open, view, id);
}

export function ticketOf({ view, player, saved }: OpenDraft): Ticket {
  return [view.season.id, player.id, saved.revision];
}

/** The draft that a button was made for, if it hasn't changed since. */
export function draftFor(context: Context, [seasonId, userId, revision]: Ticket): OpenDraft {
  return ownDraft(context, stampedView(context, [seasonId, userId]), revision);
}

export function describeWait(wait: NonNullable<OpenDraft["wait"]>, view: SeasonView): Text {
  return wait.code === "paused" ? say("failures.paused") : explainWait(wait, view.whenOf);
}

/** When a living player may remix. */
export function paceLine({ season, state, now, whenOf }: SeasonView, player: Player): Text {
  if (phaseOf(season) === "paused") return say("failures.paused");
  const wait = waitOf(state, player, now);
  if (wait) return explainWait(wait, whenOf);
  const { settings } = state;
  return sentences(
    say("play.mayRemix", { turns: turnsAllowed(settings, player, now) }),
    settings.cooldown > 0 && say("play.savedUp", { count: bankedRemixes(settings, player, now) }),
  );
}
