import * as z from "zod";
import { tileAt } from "../../game/board.ts";
import { type Cell, cellName, rectangle } from "../../game/cell.ts";
import { eventsOf } from "../../game/event.ts";
import { readNumber } from "../../game/record/read-moves.ts";
import { BLOCK_SIDE } from "../../game/vocabulary.ts";
import { MAX_CHOICES, type Message } from "../../language/message.ts";
import { allOf, dotted, say, sentences, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { blockKeptFor, checkRoom, dealsByLot } from "../../season/gathering/blocks.ts";
import { blocksOnOffer, checkFirstStart, checkMayJoin, joinSeason } from "../../season/joining.ts";
import { closure, type SeasonView } from "../../season/view.ts";
import { findEntry } from "../../store/log.ts";
import { checkRunning, runningView, STAMP, type Stamp, stampedView, stampOf } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { itemsOn, pageOf } from "../plumbing/pages.ts";
import { ownDraft } from "./own-draft.ts";
import { playPanel } from "./panel.ts";
import { signUpPanel, withdrawHandler } from "./sign-up.ts";

/** The menu's own block is 0: the picked value stands in for it. */
const takeControl = defineControl<[...Stamp, block: number]>("join", z.tuple([...STAMP, wholeNumber]));
const lotControl = defineControl<Stamp>("lot", z.tuple(STAMP));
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
  if (closure(view) === "gathering") return signUpPanel(context, view);
  if (blockKeptFor(view, context.request.user.id)) return takeBlock(context, () => view, undefined);
  accepted(checkRoom(view));
  if (!dealsByLot(view.season)) return blockMenu(context, view, wanted);
  const deal = {
    id: lotControl.id(...stampOf(context, view)),
    label: say("gathering.deal"),
    style: "success",
  } as const;
  return { text: say("gathering.byLot"), rows: [[deal]] };
}

async function blockMenu(context: Context, view: SeasonView, wanted: number): Promise<Message> {
  const blocks = blocksOnOffer(view);
  const suggested = blocks[0] as number;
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

function takeBlock(context: Context, open: () => SeasonView, wanted: number | undefined): Promise<Message> {
  const { user, roleIds } = context.request;
  const after = change(context, (tx) => {
    const view = open();
    return accepted(joinSeason(tx, view, user, wanted, roleIds), view, user.id);
  });
  const [joined] = eventsOf(findEntry(context.app.db, after.season.id, after.seq)?.events ?? [], "joined");
  const block = joined?.block ?? wanted ?? 0;
  const notice = sentences(
    wanted !== undefined && wanted !== block && say("gathering.notChosen"),
    say("join.joined", { number: block, remix: after.state.remix }),
  );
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
  run(context, { block }) {
    const view = runningView(context);
    if (block === undefined || closure(view) === "gathering") return joinPanel(context, view);
    return takeBlock(context, () => view, block);
  },
});

export const joinHandlers = [
  withdrawHandler,
  handle(lotControl, (context, stamp) =>
    takeBlock(context, () => checkRunning(stampedView(context, stamp)), undefined),
  ),
  handle(takeControl, (context, [seasonId, userId, own], picked) => {
    const block = own || readNumber(picked);
    if (block === undefined) throw new UserError(say("plumbing.unknownControl"));
    return takeBlock(context, () => checkRunning(stampedView(context, [seasonId, userId])), block);
  }),
  handle(pageControl, (context, [seasonId, userId, page]) =>
    joinPanel(context, checkRunning(stampedView(context, [seasonId, userId])), page),
  ),
];
