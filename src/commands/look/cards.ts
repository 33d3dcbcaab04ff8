import * as z from "zod";
import { findLiving, NEW_SEASON } from "../../game/state.ts";
import type { Attachment, Message } from "../../language/message.ts";
import { say, type Text } from "../../language/text.ts";
import type { RuleTopic } from "../../render/cards/topics.ts";
import { RULE_TOPICS, topicsIn } from "../../render/cards/topics.ts";
import type { Scene } from "../../render/scene.ts";
import type { SeasonView } from "../../season/view.ts";
import { draftOf } from "../../store/drafts.ts";
import { describeCalm } from "../../text/calm.ts";
import { latestView } from "../access.ts";
import { aimControl } from "../play/controls.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { spend } from "../plumbing/context.ts";
import { defineControl, handle } from "../plumbing/control.ts";
import { wantsWords } from "./survey.ts";

const topicControl = defineControl("rules", z.tuple([]));

/** Before a server's first season, the cards show the default rules. */
function cardScene(context: Context, view: SeasonView | undefined): Scene {
  spend(context, "picture");
  const { locale } = context.request;
  return view ? { ...view, locale } : { title: "gridremix", state: NEW_SEASON, looks: new Map(), locale };
}

/** A card's alt text may be cut short, so whoever has asked for words gets it in the message. */
function withCard(context: Context, text: Text, card: Attachment): Message {
  return { text: [text, wantsWords(context) && card.description], files: [card] };
}

export async function shopPanel(context: Context): Promise<Message> {
  const view = latestView(context);
  const scene = cardScene(context, view);
  const player = scene.state.over ? undefined : findLiving(scene.state, context.request.user.id);
  const heading = [say("rulebook.shop.heading"), view && !view.state.over && describeCalm(view)];
  const card = await context.app.painter.draw("reply", "shop", scene);
  if (!player || !view || view.state.settings.calm) return withCard(context, heading, card);
  const { revision } = draftOf(context.app.db, view.season.id, player.id);
  return {
    ...withCard(context, [heading, say("rulebook.shop.points", { points: player.points })], card),
    rows: [
      [
        {
          id: aimControl.id(view.season.id, player.id, revision, "buy", 0),
          label: say("rulebook.shop.buy"),
          style: "primary",
        },
      ],
    ],
  };
}

export async function rulesPanel(context: Context, topic: RuleTopic = "basics"): Promise<Message> {
  const scene = cardScene(context, latestView(context));
  const choices = topicsIn(scene.state).map((value) => ({ label: say(`rulebook.label.${value}`), value }));
  const card = await context.app.painter.draw("reply", "rules", scene, topic);
  return {
    ...withCard(context, say(`rulebook.heading.${topic}`), card),
    rows: [{ id: topicControl.id(), placeholder: say("rulebook.another"), choices }],
  };
}

export const shop = defineCommand({
  name: "shop",
  description: say("rulebook.shop.command"),
  run: shopPanel,
});

export const rules = defineCommand({
  name: "rules",
  description: say("rulebook.command"),
  options: { topic: { type: "string", description: say("rulebook.option.topic"), choices: RULE_TOPICS } },
  run: (context, { topic }) => rulesPanel(context, topic),
});

export const topicHandler = handle(topicControl, (context, _, picked) =>
  rulesPanel(
    context,
    RULE_TOPICS.find((topic) => topic === picked),
  ),
);
