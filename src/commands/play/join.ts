import * as z from "zod";
import { tileAt } from "../../game/board.ts";
import { type Cell, cellName, rectangle } from "../../game/cell.ts";
import { readNumber } from "../../game/record/read-moves.ts";
import { BLOCK_SIDE } from "../../game/vocabulary.ts";
import { MAX_CHOICES, type Message } from "../../language/message.ts";
import { allOf, dotted, say, sentences, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { blocksOnOffer, checkFirstStart, checkMayJoin, joinSeason } from "../../season/joining.ts";
import type { SeasonView } from "../../season/view.ts";
import { checkRunning, runningView, STAMP, type Stamp, stampedView, stampOf } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";
import { ownDraft } from "./own-draft.ts";
import { playPanel } from "./panel.ts";

/** The menu's own block is 0: the picked value stands in for it. */
const takeControl = defineControl<[...Stamp, block: number]>("join", z.tuple([...STAMP, wholeNumber]));
const pageControl = defineControl<[...Stamp, page: number]>("blocks", z.tuple([...STAMP, wholeNumber]));

function placeOf(
  { state: { board }, names }: SeasonView,
  block: number,
): { tile: string; count: number; neighbours: Text } {
  const { x, y } = board.blocks[block - 1] as Cell;
  const reach = board.lane + 1;
  const around = rectangle(
    { x: x - reach, y: y - reach },
    { x: x + BLOCK_SIDE - 1 + reach, y: y + BLOCK_SIDE - 1 + reach },
  );
  const neighbours = [...new Set(around.flatMap((cell) => tileAt(board, cell)?.owner ?? []))];
  return { tile: cellName({ x, y }), count: neighbours.length, neighbours: allOf(neighbours.map(names), 3) };
}

function checkJoin({ app, request }: Context, view: SeasonView): void {
  accepted(checkMayJoin(view, request.user.id, request.roleIds), view, request.user.id);
  accepted(checkFirstStart(app, view, request.user.id));
}

export async function joinPanel(context: Context, view: SeasonView, wanted = 0): Promise<Message> {
  checkJoin(context, view);
  const blocks = blocksOnOffer(view);
  const [suggested] = blocks;
  if (suggested === undefined) throw new UserError(say("join.full"));
  spend(context, "picture");
  const stamp = stampOf(context, view);
  const page = pageOf(blocks.length, MAX_CHOICES, wanted, (index) => pageControl.id(...stamp, index));
  const choices = itemsOn(page, blocks).map((block) => ({
    label: say("join.block", { number: block }),
    value: String(block),
    description: say("join.place", placeOf(view, block)),
  }));
  return {
    text: [say("join.pick"), say("join.suggestion", { number: suggested, ...placeOf(view, suggested) })],
    files: [
      await context.app.painter.draw(
        "reply",
        "board",
        { ...view, locale: context.request.locale },
        { highlightBlock: suggested },
      ),
    ],
    rows: [
      [
        {
          id: takeControl.id(...stamp, suggested),
          label: say("join.take", { number: suggested }),
          style: "success",
        },
      ],
      { id: takeControl.id(...stamp, 0), placeholder: dotted(say("join.another"), page.label), choices },
      page.buttons,
    ],
  };
}

function takeBlock(context: Context, open: () => SeasonView, block: number): Promise<Message> {
  const { user, roleIds } = context.request;
  const after = change(context, (tx) => {
    const view = open();
    return accepted(joinSeason(tx, view, user, block, roleIds), view, user.id);
  });
  const notice = say("join.joined", { number: block, remix: after.state.remix });
  if (after.state.over) return Promise.resolve({ text: sentences(notice, say("play.endsSeason")) });
  return playPanel(context, ownDraft(context, after), {
    notices: [sentences(notice, say("join.grow"))],
  });
}

export const join = defineCommand({
  name: "join",
  description: say("join.description"),
  options: {
    block: {
      type: "integer",
      description: say("join.option.block"),
      suggest(context, typed) {
        const view = runningView(context);
        checkJoin(context, view);
        return blocksOnOffer(view)
          .filter((block) => String(block).startsWith(typed))
          .slice(0, MAX_CHOICES)
          .map((block) => ({
            label: dotted(String(block), say("join.place", placeOf(view, block))),
            value: String(block),
          }));
      },
    },
  },
  run: (context, { block }) =>
    block === undefined
      ? joinPanel(context, runningView(context))
      : takeBlock(context, () => runningView(context), block),
});

export const joinHandlers = [
  handle(takeControl, (context, [seasonId, userId, own], picked) => {
    const block = own || readNumber(picked);
    if (block === undefined) throw new UserError(say("plumbing.unknownControl"));
    return takeBlock(context, () => checkRunning(stampedView(context, [seasonId, userId])), block);
  }),
  handle(pageControl, (context, [seasonId, userId, page]) =>
    joinPanel(context, checkRunning(stampedView(context, [seasonId, userId])), page),
  ),
];
