// The game of `gridremix play`, in a terminal or a browser: one person against the computer.
import type { App } from "../../app.ts";
import type { ComputerLevel } from "../../computer/levels/index.ts";
import { DEFAULT_SETUP, LONG_SEASON, type Setup } from "../../computer/tables.ts";
import { waitOf } from "../../game/pace.ts";
import { phaseOf } from "../../game/phase.ts";
import { seatsFor } from "../../game/quick.ts";
import { asRules } from "../../game/settings.ts";
import { livingPlayers } from "../../game/state.ts";
import { plain } from "../../language/markup.ts";
import { say, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { transact } from "../../runtime/transaction.ts";
import { append } from "../../season/append.ts";
import { addComputers, urgeComputers } from "../../season/computers.ts";
import { joinSeason } from "../../season/joining.ts";
import { isComputer } from "../../season/players.ts";
import { dealGame } from "../../season/quick/deal.ts";
import { closeGame } from "../../season/quick/turns.ts";
import { writeRules } from "../../season/rules.ts";
import { lasting, startSeason } from "../../season/start.ts";
import type { Person, SeasonView, Tx } from "../../season/view.ts";
import { findMember } from "../../store/members.ts";
import { type Season, seasonsOf } from "../../store/seasons.ts";
import { accepted } from "../failures.ts";
import { LOCAL_CHANNEL, LOCAL_GUILD, LOCAL_LOCALE, LOCAL_PLAYER, localView } from "./context.ts";

function levelOf({ db }: App, { season, state }: SeasonView): ComputerLevel | undefined {
  const computer = state.players.find(({ id }) => isComputer(id));
  return computer && findMember(db, season.id, computer.id)?.level;
}

/** What New game offers first: the last quick game's table and level, or the level that was asked for. */
export function nextSetup(app: App, asked?: ComputerLevel): Setup {
  const view = localView(app);
  const table = view?.season.kind === "local" ? seatsFor(view.state.players.length) : undefined;
  return {
    table: table ?? DEFAULT_SETUP.table,
    level: asked ?? (view && levelOf(app, view)) ?? DEFAULT_SETUP.level,
  };
}

function startLongSeason(tx: Tx, level: ComputerLevel, person: Person): SeasonView {
  const { blocks, rivals, openAt, endAt } = LONG_SEASON;
  const details = {
    guildId: LOCAL_GUILD,
    name: plain(say("local.title.season"), LOCAL_LOCALE),
    boardChannelId: LOCAL_CHANNEL,
    newsChannelId: LOCAL_CHANNEL,
    ...lasting(tx, 0),
  };
  const preset = { pace: "free", features: "everything", timezone: "UTC", players: blocks } as const;
  const started = accepted(startSeason(tx, details, preset, person));
  const ruled = writeRules(tx, started, asRules({ openAt, endAt }), person);
  accepted(addComputers(tx, accepted(joinSeason(tx, ruled, person, 1)), { count: rivals, level }, person));
  return ruled;
}

/** Leaves the game under way for a new one. `from` is the game that the person was looking at. */
export function newGame(
  app: App,
  { table, level }: Setup,
  from: number | undefined,
  person = LOCAL_PLAYER,
): Season {
  return transact(app, (tx) => {
    const view = localView(tx);
    if (view?.season.id !== from) throw new UserError(say("local.stale"));
    if (view && !view.state.over) {
      if (view.season.kind === "local") closeGame(tx, view, "left");
      else accepted(append(tx, view, { type: "end" }, { moderator: person }));
    }
    if (table === "season") return startLongSeason(tx, level, person).season;
    const title = plain(say("local.title.quick"), LOCAL_LOCALE);
    const deal = { guildId: LOCAL_GUILD, title, computers: table - 1, level };
    return dealGame(tx, { kind: "local", people: [person], ...deal }).season;
  });
}

/** Starts the first game, or takes up the stored one. Gives what must be said if that keeps another level than was asked for. */
export function openLocalGame(app: App, asked?: ComputerLevel): Text | undefined {
  const view = localView(app);
  const setup = nextSetup(app, asked);
  const level = view && levelOf(app, view);
  const isUnplayed = view?.season.kind === "local" && view.state.round.number === 0;
  if (!view || (asked && (view.state.over || (isUnplayed && asked !== level)))) {
    newGame(app, setup, view?.season.id);
    return undefined;
  }
  // Releases before the quick game seated the rivals only once the person had joined.
  const isFromThen = seasonsOf(app.db, LOCAL_GUILD).every(({ kind }) => kind === "season");
  if (isFromThen && view.state.players.length === 0 && phaseOf(view.season) === "running")
    transact(app, (tx) =>
      addComputers(tx, view, { count: LONG_SEASON.rivals, level: setup.level }, LOCAL_PLAYER),
    );
  const kept = levelOf(app, localView(app) ?? view);
  return asked && asked !== kept ? say("local.keepsLevel", { level: asked }) : undefined;
}

/** Call it after whatever the person did. It resolves when it is their turn again. */
export async function playOpponents(app: App): Promise<void> {
  // On Discord another person would end a freeze by remixing. Here nobody will, so the computers play on.
  for (let lastSeq = -1; ; ) {
    await app.settled();
    const view = localView(app);
    if (view?.season.kind !== "season" || view.seq === lastSeq) return;
    lastSeq = view.seq;
    const waits = livingPlayers(view.state)
      .filter(({ id }) => !isComputer(id))
      .map((player) => waitOf(view.state, player, view.now));
    if (waits.length === 0 || waits.some((wait) => !wait || wait.code === "cooldown")) return;
    transact(app, (tx) => urgeComputers(tx, view));
  }
}
