import * as z from "zod";
import type { App } from "../app.ts";
import { explainFailure } from "../commands/failures.ts";
import { obstacle } from "../delivery/channels.ts";
import { readPlayerEntry } from "../game/record/read-moves.ts";
import { isRefusal } from "../game/refusal.ts";
import { transact } from "../runtime/transaction.ts";
import {
  addMove,
  type DraftChange,
  type DraftNote,
  type OpenDraft,
  openDraft,
  publishDraft,
  queueDraft,
  savedDraft,
  undoMove,
  unqueueDraft,
} from "../season/drafts.ts";
import { seasonById } from "../season/find.ts";
import { checkMayJoin, joinSeason } from "../season/joining.ts";
import { type Failure, isFailure } from "../season/refusal.ts";
import { type Person, type Season, type SeasonView, type Tx, viewSeason } from "../season/view.ts";
import { explainBlocked } from "../text/refusals.ts";
import { type Gate, Refused } from "./access.ts";
import { Aliases } from "./aliases.ts";
import { type Action, type Answer, DRAFT_ACTIONS, type DraftAction, type Me } from "./protocol.ts";

const revision = z.int().min(0);

export const ACTION: z.ZodType<Action> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(DRAFT_ACTIONS), revision }),
  z.object({ type: z.literal("move"), move: z.string().max(200), revision }),
  z.object({ type: z.literal("join"), block: z.int() }),
  z.object({ type: z.literal("restart") }),
]);

const STALE = "Your draft was changed or published since, so that did nothing.";

/** A person's own place and draft. Nobody else is sent it. */
export function describeMe(app: App, view: SeasonView, aliases: Aliases, { id }: Person, gate: Gate): Me {
  const { moves, remixes, revision, queued, dropped } = savedDraft(app, view, id);
  return {
    player: aliases.of(id),
    moves,
    remixes,
    revision,
    queued: queued !== null,
    dropped: dropped === null ? undefined : aliases.text(dropped),
    mayRestart: gate.local !== undefined,
  };
}

function changeDraft(
  tx: Tx,
  open: OpenDraft,
  action: DraftAction,
  { id, name }: Person,
): DraftChange | Failure {
  // Passing has a name of its own, so that no second tap on Publish can spend a remix on nothing.
  const isEmpty = open.saved.moves.length === 0;
  if (isEmpty ? action.type === "publish" || action.type === "queue" : action.type === "pass")
    throw new Refused(
      409,
      isEmpty ? "Your draft has no moves yet." : "Your draft has moves. Undo them to pass.",
    );
  switch (action.type) {
    case "move": {
      const entry = readPlayerEntry(id, action.move);
      if (isRefusal(entry)) return { refusal: entry };
      const [move, extra] = "moves" in entry ? entry.moves : [];
      if (!move || extra) throw new Refused(400, "That takes exactly one move, such as claim G3.");
      return addMove(tx, open, move, name);
    }
    case "undo":
      return undoMove(tx, open);
    case "publish":
    case "pass":
      return publishDraft(tx, open, name);
    case "queue":
      return queueDraft(tx, open, name);
    case "unqueue":
      return unqueueDraft(tx, open);
  }
}

function describeNote(note: DraftNote, { names }: SeasonView): string[] {
  if ("blocked" in note)
    return [`The board has changed, so your draft was cut short. ${explainBlocked(note.blocked, names)}`];
  if (note.code === "must-wait" || note.code === "saved-instead")
    return ["Not published yet: you must wait."];
  return note.code === "unqueued" ? ["Your remix is no longer queued."] : [];
}

/** Goes through `season/`, as a command does. A refusal is thrown, and has changed nothing. */
export async function perform(
  app: App,
  gate: Gate,
  season: Season,
  person: Person,
  action: Action,
): Promise<Answer> {
  if (action.type === "restart") {
    if (!gate.local)
      throw new Refused(403, "A moderator starts the next season, with /season start in Discord.");
    await gate.local.restart();
    return {};
  }
  const barred = action.type === "join" && checkMayJoin(viewSeason(app, season), person.id);
  const needsRole = barred && "denied" in barred && barred.denied.code === "role-needed";
  const roleIds = needsRole ? await gate.rolesOf(season.guildId, person.id) : [];

  const notice = transact(app, (tx) => {
    const current = seasonById(tx, season.guildId, season.id);
    if (!current) throw new Refused(404, "That season was deleted.");
    const view = viewSeason(tx, current);
    const worded = (text: string): string => new Aliases(view).text(text);
    const accepted = <Result extends object>(result: Result | Failure): Result => {
      if (!isFailure(result)) return result;
      const isStale = "denied" in result && result.denied.code === "stale-draft";
      throw new Refused(409, isStale ? STALE : worded(explainFailure(result, view, person.id)));
    };
    if (action.type === "join") {
      accepted(joinSeason(tx, view, person, action.block, roleIds));
      return undefined;
    }
    const open = accepted(openDraft(tx, view, person.id, action.revision));
    const change = accepted(changeDraft(tx, open, action, person));
    if ("open" in change) return worded(change.notes.flatMap((note) => describeNote(note, view)).join(" "));
    const problem = obstacle(app.channels, current.guildId, current.boardChannelId);
    const posting = problem ? ` It counts, but I can't post it in Discord yet: ${worded(problem)}.` : "";
    const { count, queued, published } = change;
    const { remix } = published.state;
    const numbers = count > 1 ? `remixes #${remix - count + 1} to #${remix}` : `remix #${remix}`;
    return `**Published as ${numbers}.**${queued > 0 ? ` ${queued} more queued.` : ""}${posting}`;
  });
  gate.local?.afterChange();
  return { notice: notice || undefined };
}
