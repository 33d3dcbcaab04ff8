import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { dotted, fromNow, say } from "../../language/text.ts";
import { castOf } from "../../season/cast.ts";
import type { SeasonView } from "../../season/view.ts";
import { countHeadlines, recentHeadlines } from "../../store/headlines.ts";
import { wordHeadline } from "../../text/notices/index.ts";
import { namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { pageOf } from "../plumbing/pages.ts";
import { excerpt } from "./excerpt.ts";

const ROWS = 8;
const ROW_LENGTH = 200;

const pageControl = defineControl("news", z.tuple([wholeNumber, wholeNumber]));

export function newsPanel({ app, request }: Context, { season }: SeasonView, wanted = 0): Message {
  const page = pageOf(countHeadlines(app.db, season.id), ROWS, wanted, (index) =>
    pageControl.id(season.id, index),
  );
  const cast = castOf(app.db, season);
  const rows = recentHeadlines(app.db, season.id, { limit: ROWS, offset: page.offset }).map(
    ({ at, headline }) =>
      dotted(fromNow(at), excerpt(wordHeadline(headline, cast), ROW_LENGTH, request.locale)),
  );
  const heading = dotted(say("newsPanel.heading", { title: season.name }), page.label);
  return { text: [heading, rows.length > 0 ? rows : say("newsPanel.empty")], rows: [page.buttons] };
}

export const news = defineCommand({
  name: "news",
  description: say("newsPanel.command"),
  options: { season: seasonOption },
  run: (context, { season }) => newsPanel(context, namedView(context, season)),
});

export const newsHandler = handle(pageControl, (context, [id, page]) =>
  newsPanel(context, viewById(context, id), page),
);
