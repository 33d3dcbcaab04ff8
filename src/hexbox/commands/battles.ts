import { type Context, defineCommand } from "../../commands/plumbing/command.ts";
import { spend } from "../../commands/plumbing/context.ts";
import { handle } from "../../commands/plumbing/control.ts";
import { addressedTo } from "../../commands/plumbing/language.ts";
import { MAX_CHOICES, type Message } from "../../language/message.ts";
import { bold, say, type Text } from "../../language/text.ts";
import { claimableAt, otherSide } from "../match.ts";
import { type OpenMatch, openMatches } from "../store/battles.ts";
import { levelName } from "../text/names.ts";
import { ownMatch } from "./access.ts";
import { plainName } from "./battle-message.ts";
import { PICK_BATTLE } from "./controls.ts";
import { showMatch } from "./show-match.ts";

const LINES_SHOWN = 8;

export const battles = defineCommand({
  name: "battles",
  description: say("hexbox-commands.battles"),
  run: (context) => battleList(context),
});

/** The list is private, so the battle comes as a message of its own, where both players can use it. */
export const pickBattle = handle(PICK_BATTLE, async (context, _, picked) => {
  const { match } = ownMatch(context, Number(picked));
  spend(context, "picture");
  return { ...battleList(context), followUp: await showMatch(addressedTo("public", context), match) };
});

function battleList(context: Context): Message {
  const { app, request } = context;
  const entries = openMatches(app.db, request.guildId, request.user.id, MAX_CHOICES)
    .map((match) => entryFor(context, match))
    .sort((a, b) => Number(b.needsYou) - Number(a.needsYou));
  if (entries.length === 0) return { text: say("hexbox-battle.list.none") };
  const lines = entries
    .slice(0, LINES_SHOWN)
    .map(({ title, state, needsYou }) =>
      say("hexbox-battle.list.line", { title, state: needsYou ? bold(state) : state }),
    );
  if (entries.length > LINES_SHOWN) lines.push(say("hexbox-battle.list.more"));
  const choices = entries.map(({ id, title, state }) => ({
    label: title,
    value: String(id),
    description: state,
  }));
  return {
    text: [say("hexbox-battle.list.heading"), lines],
    rows: [{ id: PICK_BATTLE.id(), placeholder: say("hexbox-battle.list.pick"), choices }],
  };
}

interface Entry {
  id: number;
  title: Text;
  state: Text;
  needsYou: boolean;
}

function entryFor({ app, request }: Context, match: OpenMatch): Entry {
  const side = match.allyId === request.user.id ? "ally" : "enemy";
  const title = say("hexbox-battle.list.title", {
    level: levelName({ name: match.levelName }),
    rival: plainName(match, otherSide(side)),
  });
  const entry = (state: Text, needsYou: boolean): Entry => ({ id: match.id, title, state, needsYou });
  if (match.stage === "invited")
    return match.starter === side
      ? entry(say("hexbox-battle.list.state.sent"), false)
      : entry(say("hexbox-battle.list.state.challenged"), true);
  if (match.enemyId === null || match.activeSide === side)
    return entry(say("hexbox-battle.list.state.yours"), true);
  const isIdle = match.actedAt !== null && app.now() >= claimableAt(match.actedAt);
  return isIdle
    ? entry(say("hexbox-battle.list.state.claimable"), true)
    : entry(say("hexbox-battle.list.state.theirs"), false);
}
