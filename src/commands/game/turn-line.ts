import * as z from "zod";
import type { Button } from "../../language/message.ts";
import { fromNow, say, sentences, type Text } from "../../language/text.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { turnKey } from "../../season/quick/clock.ts";
import { gameOf } from "../../season/quick/games.ts";
import { isSolo } from "../../season/quick/solo.ts";
import { roundFactsOf } from "../../season/quick/telling.ts";
import { describeRound } from "../../text/notices/game.ts";
import { STAMP, type Stamp } from "../access.ts";
import type { Context } from "../plumbing/command.ts";
import { defineControl } from "../plumbing/control.ts";

// What the play panel shows besides in a quick game, whose board changes while the panel is open.

export const refreshControl = defineControl<Stamp>("refresh", z.tuple(STAMP));

export function roundLines({ app }: Context, { view, player }: OpenDraft): Text {
  if (view.season.kind === "season") return [];
  const facts = roundFactsOf(view.state);
  // Against the computer, it is always the reader's turn.
  if (isSolo(view.season)) return describeRound(facts, view.names);
  const game = gameOf(app.db, view.season.id);
  const endsAt = game?.calledTurn === turnKey(view, player.id) ? game.turnEndsAt : null;
  return [
    describeRound(facts, view.names),
    facts.waiting[0] === player.id &&
      sentences(
        say("game.panel.yourTurn"),
        endsAt !== null && say("game.timeLeft", { when: fromNow(endsAt) }),
      ),
  ];
}

export function refreshButtons({ view, player, wait }: OpenDraft): Button[] {
  return view.season.kind === "quick" && wait
    ? [{ id: refreshControl.id(view.season.id, player.id), label: say("game.panel.refresh") }]
    : [];
}
