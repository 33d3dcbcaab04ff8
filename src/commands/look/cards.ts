import * as z from "zod";
import { findLiving, NEW_SEASON } from "../../game/state.ts";
import type { Message } from "../../language/message.ts";
import type { RuleTopic } from "../../render/cards/topics.ts";
import { RULE_TOPICS } from "../../render/cards/topics.ts";
import type { Scene } from "../../render/scene.ts";
import { savedDraft } from "../../season/drafts.ts";
import type { SeasonView } from "../../season/view.ts";
import { capitalize, count } from "../../text/format.ts";
import { latestView } from "../access.ts";
import { aimControl } from "../play/controls.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";

const topicControl = defineControl("rules", z.tuple([]));

/** Before a server's first season, the cards show the default rules. */
function cardScene(context: Context): Scene | SeasonView {
  spend(context, "picture");
  return latestView(context) ?? { title: "gridremix", state: NEW_SEASON, looks: new Map() };
}

export async function shopPanel(context: Context): Promise<Message> {
  const scene = cardScene(context);
  const player = scene.state.over ? undefined : findLiving(scene.state, context.request.user.id);
  const heading = "**The shop.** Buying takes a turn, and you can use what you buy from your next remix on.";
  if (!player || !("season" in scene))
    return { text: heading, files: [await context.app.painter.draw("reply", "shop", scene)] };
  const { revision } = savedDraft(context.app, scene, player.id);
  return {
    text: `${heading}\nYou have ${count(player.points, "point")}.`,
    files: [await context.app.painter.draw("reply", "shop", scene)],
    rows: [
      [{ id: aimControl.id(scene.season.id, player.id, revision, "buy", 0), label: "Buy", style: "primary" }],
    ],
  };
}

export async function rulesPanel(context: Context, topic: RuleTopic = "basics"): Promise<Message> {
  const choices = RULE_TOPICS.map((value) => ({ label: capitalize(value), value }));
  return {
    text: `**Rules: ${topic}.**`,
    files: [await context.app.painter.draw("reply", "rules", cardScene(context), topic)],
    rows: [{ id: topicControl.id(), placeholder: "Another topic", choices }],
  };
}

export const shop = defineCommand({
  name: "shop",
  description: "The powerups, with this season's prices",
  run: shopPanel,
});

export const rules = defineCommand({
  name: "rules",
  description: "This season's rules, in pictures",
  options: { topic: { type: "string", description: "Which card (default: basics)", choices: RULE_TOPICS } },
  run: (context, { topic }) => rulesPanel(context, topic),
});

export const topicHandler = handle(topicControl, (context, _, picked) =>
  rulesPanel(
    context,
    RULE_TOPICS.find((topic) => topic === picked),
  ),
);
