import * as z from "zod";
import type { App } from "../app.ts";
import { accepted, wellFormed } from "../commands/failures.ts";
import { describeUnposted } from "../commands/play/drafting.ts";
import { COMPUTER_LEVELS } from "../computer/levels/index.ts";
import { TABLES } from "../computer/tables.ts";
import { DRAFT_ACTIONS, type DraftAction } from "../game/draft-action.ts";
import { readPlayerEntry } from "../game/record/read-moves.ts";
import { say, sentences, type Text } from "../language/text.ts";
import { transact } from "../runtime/transaction.ts";
import { changeDraft, type DraftChange, openDraft } from "../season/drafts.ts";
import { seasonById } from "../season/find.ts";
import { joinSeason } from "../season/joining.ts";
import type { Failure } from "../season/refusal.ts";
import { answerOffer, offerTruce } from "../season/truces/offers.ts";
import { type Person, type SeasonView, type Tx, viewSeason } from "../season/view.ts";
import type { Season } from "../store/seasons.ts";
import { describeNote, describePublished } from "../text/drafts.ts";
import { describeTruceReply, TRUCE_ANSWERS, type TruceReply } from "../text/truces.ts";
import type { Gate } from "./access.ts";
import { Aliases } from "./aliases.ts";
import { HttpError } from "./http-error.ts";
import type { PageRequest } from "./protocol.ts";

const revision = z.int().min(0);

export const PAGE_REQUEST: z.ZodType<PageRequest> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(DRAFT_ACTIONS), revision }),
  z.object({ type: z.literal("move"), move: z.string().max(200), revision }),
  z.object({ type: z.literal("join"), block: z.int().optional() }),
  z.object({ type: z.literal("offer"), partner: z.string().max(100) }),
  z.object({ type: z.literal("answer"), offer: z.int(), answer: z.enum(TRUCE_ANSWERS) }),
  z.object({ type: z.literal("restart"), table: z.literal(TABLES), level: z.enum(COMPUTER_LEVELS) }),
]);

function readAction(sent: DraftAction<string>, playerId: string): DraftAction {
  if (sent.type !== "move") return sent;
  const entry = wellFormed(readPlayerEntry(playerId, sent.move));
  const [move, extra] = "moves" in entry ? entry.moves : [];
  if (!move || extra) throw new HttpError(400, say("drafts.page.oneMove"));
  return { type: "move", move };
}

function noticeOf(app: App, change: DraftChange): Text | undefined {
  if ("open" in change) {
    const notes = change.notes.map((note) => describeNote(note, change.open.view));
    return notes.length > 0 ? sentences(...notes) : undefined;
  }
  const { published, count, queued } = change;
  return sentences(
    describePublished(published.state.remix, count, queued),
    describeUnposted(app, published.season),
  );
}

function negotiate(
  tx: Tx,
  view: SeasonView,
  id: string,
  request: Extract<PageRequest, { type: "offer" | "answer" }>,
): TruceReply | Failure {
  if (request.type === "answer") return answerOffer(tx, view, id, request.offer, request.answer);
  const aliases = new Aliases(view);
  const partner = view.state.players.find((each) => aliases.of(each.id) === request.partner);
  return offerTruce(tx, view, id, partner?.id ?? id);
}

/** Goes through `season/`, as a command does, and gives what came of it. A refusal is thrown, and has changed nothing. */
export async function perform(
  app: App,
  gate: Gate,
  season: Season,
  person: Person,
  request: PageRequest,
): Promise<Text | undefined> {
  if (request.type === "restart") {
    if (!gate.local) throw new HttpError(403, say("drafts.page.noRestart"));
    gate.local.restart(request, season.id);
    return undefined;
  }
  const roleIds = await gate.checkPlayer(season, person.id);
  await app.caughtUp(season.guildId);

  const change = transact(app, (tx) => {
    const current = seasonById(tx, season.guildId, season.id);
    if (!current) throw new HttpError(404, say("drafts.page.deleted"));
    const view = viewSeason(tx, current);
    if (request.type === "join") {
      accepted(joinSeason(tx, view, person, request.block, roleIds), view, person.id);
      return undefined;
    }
    if (request.type === "offer" || request.type === "answer")
      return {
        told: describeTruceReply(
          accepted(negotiate(tx, view, person.id, request), view, person.id),
          view.names,
        ),
      };
    const open = accepted(openDraft(tx, view, person.id, request.revision), view, person.id);
    return accepted(changeDraft(tx, open, readAction(request, person.id), person.name), view, person.id);
  });
  gate.local?.afterChange();
  return change && ("told" in change ? change.told : noticeOf(app, change));
}
