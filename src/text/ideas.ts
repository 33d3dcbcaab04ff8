import type { Idea } from "../game/advice.ts";
import type { Draft } from "../game/draft.ts";
import { eventsOf } from "../game/event.ts";
import { hasRounds } from "../game/rounds.ts";
import { shorten } from "../language/strings.ts";
import { dotted, say, type Text } from "../language/text.ts";
import { previewGain, previewMove } from "./moves.ts";
import type { Names } from "./names.ts";
import { targetText } from "./notation.ts";
import { powerupFacts } from "./powerups.ts";
import { roughSpan } from "./when.ts";

/** So that a long name leaves room for the rest of a button. */
const NAME_ON_BUTTON = 16;

/** "Defend G3 · stops the swapping". */
export function ideaLabel(draft: Draft, idea: Idea, names: Names): Text {
  return dotted(
    describeAction(idea),
    describeReason(draft, idea, (id) => shorten(names(id), NAME_ON_BUTTON)),
  );
}

function describeAction({ move, reason }: Idea): Text {
  if (move.verb === "buy") return say("ideas.buy", powerupFacts(move.kind));
  const tile = targetText(move);
  if (move.verb !== "use") return say("ideas.tile", { verb: move.verb, tile });
  const facts = powerupFacts(move.kind);
  return tile && reason.code !== "effect" ? say("ideas.useOn", { ...facts, tile }) : say("ideas.use", facts);
}

function describeReason(draft: Draft, { move, reason }: Idea, names: Names): Text {
  if (move.verb === "buy") return say("common.points", { count: draft.state.settings[`price.${move.kind}`] });
  if ("rival" in reason) return say(`ideas.why.${reason.code}`, { rival: names(reason.rival) });
  if (reason.code !== "effect") return say(`ideas.why.${reason.code}`);
  return (move.verb === "use" ? previewGain : previewMove)(draft, move, names);
}

/** For a draft that holds a freeze. With rounds, a freeze makes nobody wait. */
export function freezeWarning({
  state,
  events,
  now,
}: Pick<Draft, "state" | "events" | "now">): Text | undefined {
  if (hasRounds(state)) return undefined;
  const [timed] = eventsOf(events, "frozeUntil");
  if (timed) return say("ideas.frozenUntil", { span: roughSpan(timed.until - now) });
  const counted = eventsOf(events, "froze").length > 0;
  return counted ? say("ideas.frozenThrough", { count: state.settings["freeze.remixes"] }) : undefined;
}
