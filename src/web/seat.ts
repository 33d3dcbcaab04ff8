// What a page asks about its own person, in Discord's words wherever Discord says the same.
import type { App } from "../app.ts";
import { explainFailure } from "../commands/failures.ts";
import { findDanger } from "../game/danger.ts";
import { checkJoiner } from "../game/decide.ts";
import { eventsOf } from "../game/event.ts";
import { findPlayer } from "../game/state.ts";
import { fromNow, say, sentences, spaced, type Text } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import { blockKeptFor, checkRoom, dealsByLot } from "../season/gathering/blocks.ts";
import { checkFirstStart, checkMayJoin } from "../season/joining.ts";
import { type SeasonView, viewSeason } from "../season/view.ts";
import { visit } from "../season/visits.ts";
import { remixesInvolving } from "../store/player-entries.ts";
import { isSignedUp } from "../store/sign-ups.ts";
import { describeAbsence } from "../text/catch-up.ts";
import { describeDanger } from "../text/danger.ts";
import type { Gate, Visit } from "./access.ts";
import { Aliases } from "./aliases.ts";
import { HttpError } from "./http-error.ts";
import type { CatchUp, WayIn } from "./protocol.ts";

/** It starts their next absence, as opening the play panel does. */
export function catchUpOf(
  app: App,
  { season, person }: Required<Visit>,
  locale: Locale,
): CatchUp | undefined {
  const view = viewSeason(app, season);
  const absence = visit(app, view, person.id);
  if (!absence) return undefined;
  const { lost, since } = absence;
  const danger = findDanger(view.state, person.id, view.now);
  const text = [
    describeAbsence(absence, view.names),
    danger && spaced("⚠️", describeDanger(danger, view.names)),
    explainOut(app, view, person.id),
  ];
  return { text: new Aliases(view).word(text, locale), lost, atStake: danger?.cells ?? [], since };
}

/** Undefined unless they have played and have no land left. */
function explainOut(app: App, { season, state, names }: SeasonView, id: string): Text | undefined {
  const player = findPlayer(state, id);
  if (!player || player.size > 0) return undefined;
  if (player.left && season.kind !== "season") return say("game.panel.out");
  if (player.left) return say(player.kicked ? "refusals.you.kicked" : "refusals.you.left");
  const [last] = remixesInvolving(app.db, season.id, id, 0, 1);
  const by = eventsOf(last?.events ?? [], "eliminated").find((event) => event.player === id)?.by;
  return sentences(
    last && by ? say("web.out.by", { player: names(by), remix: last.remix }) : say("refusals.you.out"),
    !state.settings.rejoin && say("web.out.watchOn"),
  );
}

/** Why Join would be refused. */
async function explainBar(app: App, gate: Gate, view: SeasonView, id: string): Promise<Text | undefined> {
  try {
    const failure =
      checkMayJoin(view, id, await gate.checkPlayer(view.season, id)) ?? checkFirstStart(app, view, id);
    if (failure) return explainFailure(failure, view, id);
    if (isSignedUp(app.db, view.season.id, id) && view.season.gathering) return say("web.out.signedUp");
    return blockKeptFor(view, id) === undefined && checkRoom(view) ? say("web.out.full") : undefined;
  } catch (error) {
    if (error instanceof HttpError) return error.text;
    throw error;
  }
}

export async function wayInOf(
  app: App,
  gate: Gate,
  { season, person }: Required<Visit>,
  locale: Locale,
): Promise<WayIn> {
  const view = viewSeason(app, season);
  const isWelcome = !checkJoiner(view.state, person.id);
  const bar = isWelcome ? await explainBar(app, gate, view, person.id) : undefined;
  const start = season.gathering && say("web.out.starts", { when: fromNow(season.startedAt) });
  const why = new Aliases(view).word(sentences(explainOut(app, view, person.id), start, bar), locale);
  if (!isWelcome || bar) return { why };
  const how = season.gathering ? "sign-up" : dealsByLot(season) ? "lot" : "pick";
  return { why, how, kept: blockKeptFor(view, person.id) };
}
