import * as z from "zod";
import type { Message } from "../../language/message.ts";
import { shorten } from "../../language/strings.ts";
import { countNews, newsOn } from "../../season/news.ts";
import type { SeasonView } from "../../season/view.ts";
import { escapeText, timestamp } from "../../text/format.ts";
import { namedView, seasonOption, viewById } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { pageOf } from "../plumbing/pages.ts";

const ROWS = 8;
const ROW_LENGTH = 200;

const pageControl = defineControl("news", z.tuple([wholeNumber, wholeNumber]));

/** Cut between words, with the emphasis that the cut left open closed. */
function excerpt(text: string): string {
  if (text.length <= ROW_LENGTH) return text;
  const start = shorten(text, ROW_LENGTH).replace(/\s+\S*$/, "…");
  const marks = start.replace(/\\./g, "").match(/\*\*|__|~~|\|\||`+/g) ?? [];
  const open = [...new Set(marks)].filter((mark) => marks.filter((each) => each === mark).length % 2 === 1);
  return start + open.reverse().join("");
}

export function newsPanel({ app }: Context, { season }: SeasonView, wanted = 0): Message {
  const page = pageOf(countNews(app, season), ROWS, wanted, (index) => pageControl.id(season.id, index));
  const rows = newsOn(app, season, page.offset, ROWS).map(
    ({ at, text }) => `${timestamp(at)} · ${excerpt(text)}`,
  );
  const heading = `**News from ${escapeText(season.name)}**${page.label}`;
  return {
    text: [heading, ...(rows.length > 0 ? rows : ["No news yet. Go and make some!"])].join("\n"),
    rows: [page.buttons],
  };
}

export const news = defineCommand({
  name: "news",
  description: "Recent headlines",
  options: { season: seasonOption },
  run: (context, { season }) => newsPanel(context, namedView(context, season)),
});

export const newsHandler = handle(pageControl, (context, [id, page]) =>
  newsPanel(context, viewById(context, id), page),
);
