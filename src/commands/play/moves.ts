import { bestMoves, safestCells } from "../../computer/ranking.ts";
import { type Cell, readCell } from "../../game/cell.ts";
import { checkIntent } from "../../game/check.ts";
import type { Intent, Move } from "../../game/entry.ts";
import type { Powerup } from "../../game/powerups/index.ts";
import { POWERUP_RULES, POWERUPS } from "../../game/powerups/index.ts";
import { among, readPowerup, readUse } from "../../game/record/read-moves.ts";
import { writeTarget } from "../../game/record/write.ts";
import { type Choice, MAX_CHOICES, type Message } from "../../language/message.ts";
import { dotted, say, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { OpenDraft } from "../../season/drafts.ts";
import { previewMove } from "../../text/moves.ts";
import { targetText } from "../../text/notation.ts";
import { powerupFacts } from "../../text/powerups.ts";
import { explainRefusal } from "../../text/refusals.ts";
import { typedMoves, typedPowerup, typedTile } from "../../typed/words.ts";
import { wellFormed } from "../failures.ts";
import { type Command, type Context, defineCommand, type OptionSpec } from "../plumbing/command.ts";
import { typingLocales } from "../plumbing/language.ts";
import { matching } from "../plumbing/pages.ts";
import { draftMove } from "./drafting.ts";
import { ownDraft } from "./own-draft.ts";
import { playPanel } from "./panel.ts";
import { stepsFrom } from "./steps.ts";

// The five commands that each add one move to the draft.

function add(context: Context, moveFor: (open: OpenDraft) => Move): Promise<Message> {
  return draftMove(context, () => ownDraft(context), moveFor, "preview");
}

function checkPossible({ draft, view }: OpenDraft, intent: Intent): void {
  const refusal = checkIntent(draft, intent);
  if (refusal) throw new UserError(explainRefusal({ refusal }, draft.state, view.names));
}

function targetWords(context: Context, typed: string): string[] {
  return typedMoves(typed, typingLocales(context)).split(" ").filter(Boolean);
}

function suggestTargets(context: Context, intent: Intent, typed: string): Choice[] {
  const { draft, view } = ownDraft(context);
  const words = targetWords(context, typed).map((word) => word.toLowerCase());
  const fits = (move: Move): boolean => {
    const target = writeTarget(move).toLowerCase().split(" ");
    return words.every((word, index) =>
      target.some((each) => (index === words.length - 1 ? each.startsWith(word) : each === word)),
    );
  };
  return bestMoves(
    draft,
    intent,
    words.flatMap((word) => readCell(word) ?? []),
  )
    .filter((move) => writeTarget(move) !== "" && fits(move))
    .slice(0, MAX_CHOICES)
    .map((move) => ({
      label: dotted(targetText(move), previewMove(draft, move, view.names)),
      value: writeTarget(move),
    }));
}

function tileCommand(verb: "claim" | "attack" | "defend"): Command {
  return defineCommand({
    name: verb,
    description: say(`play.${verb}.description`),
    options: {
      tile: {
        type: "string",
        description: say("play.option.tile"),
        required: true,
        maxLength: 100,
        suggest: (context, typed) => suggestTargets(context, { verb }, typed),
      },
    },
    run: (context, { tile }) => add(context, () => ({ verb, cell: wellFormed(typedTile(tile)) })),
  });
}

export const claim = tileCommand("claim");
export const attack = tileCommand("attack");
export const defend = tileCommand("defend");

function powerupOption(verb: "buy" | "use"): OptionSpec & { type: "string"; required: true } {
  return {
    type: "string",
    description: say(`play.${verb}.option.powerup`),
    required: true,
    maxLength: 100,
    suggest(context, typed) {
      const { draft, view } = ownDraft(context);
      const { steps } = stepsFrom(draft, [verb], view.names);
      return matching(
        steps.map((step) => ({ label: dotted(step.label, step.effect()), value: step.words.join() })),
        typed,
        context.request.locale,
      );
    },
  };
}

function targetOption(verb: "buy" | "use", description: Text): OptionSpec & { type: "string" } {
  return {
    type: "string",
    description,
    maxLength: 100,
    suggest(context, typed, { powerup }) {
      const kind = among(POWERUPS, typedPowerup(String(powerup), typingLocales(context)));
      return kind ? suggestTargets(context, { verb, kind }, typed) : [];
    },
  };
}

function safestTile(open: OpenDraft, kind: Powerup): Cell {
  checkPossible(open, { verb: "buy", kind });
  const [cell] = safestCells(open.draft.state.board, open.player.id);
  if (!cell) throw new UserError(say("play.buy.noRoom"));
  return cell;
}

export const buy = defineCommand({
  name: "buy",
  description: say("play.buy.description"),
  options: {
    powerup: powerupOption("buy"),
    tile: targetOption("buy", say("play.buy.option.tile")),
  },
  run: (context, { powerup, tile }) =>
    add(context, (open) => {
      const kind = wellFormed(readPowerup(typedPowerup(powerup, typingLocales(context))));
      return {
        verb: "buy",
        kind,
        cell: tile === undefined ? safestTile(open, kind) : wellFormed(typedTile(tile)),
      };
    }),
});

export const use = defineCommand({
  name: "use",
  description: say("play.use.description"),
  options: {
    powerup: powerupOption("use"),
    target: targetOption("use", say("play.use.option.target")),
  },
  run(context, { powerup, target }) {
    const kind = wellFormed(readPowerup(typedPowerup(powerup, typingLocales(context))));
    if (target === undefined && POWERUP_RULES[kind].aim.words > 0) {
      const open = ownDraft(context);
      checkPossible(open, { verb: "use", kind });
      return playPanel(context, open, {
        path: ["use", kind],
        notices: [say("play.use.needsTarget", powerupFacts(kind))],
      });
    }
    const words = targetWords(context, target ?? "");
    return add(context, () => wellFormed(readUse(kind, words)));
  },
});
