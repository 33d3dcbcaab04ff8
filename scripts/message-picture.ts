import { loadImage } from "@napi-rs/canvas";
import { plain } from "../src/language/markup.ts";
import { type Message, wordMessage } from "../src/language/message.ts";
import type { Text } from "../src/language/text.ts";
import { ENGLISH, spansOf } from "../src/language/wording.ts";
import { newPicture, pngAttachment } from "../src/render/canvas.ts";
import { fillBox } from "../src/render/context.ts";
import { drawText, textWidth, wrapText } from "../src/render/text.ts";

// Twice the size of a phone's chat column, where a picture is fitted into 400×350.
const [WIDTH, MARGIN, LINE, ROW, GAP] = [848, 24, 40, 60, 12];
const INNER = WIDTH - 2 * MARGIN;
const TEXT = { size: 27, maxWidth: INNER };
const LABEL = { size: 25, bold: true };
const FILLS = { primary: "#4f5bd5", success: "#23834a", danger: "#c5373c", plain: "#464a56" };

/** For each line, whether it starts in bold. */
function boldLines(text: Text): boolean[] {
  const spans = spansOf(text, ENGLISH);
  return spans
    .filter(
      (_, index) => index === 0 || plain({ spans: spans.slice(index - 1, index) }, ENGLISH).endsWith("\n"),
    )
    .map((span) => "style" in span && span.style === "b");
}

/** A message of the bot's in a plain chat frame: its own words, picture and buttons. */
export async function messagePicture(message: Message): Promise<Buffer> {
  const { text, files = [], rows = [] } = wordMessage({ ...message, locale: ENGLISH }, plain);
  const leadsBold = boldLines(message.text);
  const ruler = newPicture(1, 1);
  const lines = text.split("\n").flatMap((line, index) => {
    const style = { ...TEXT, bold: leadsBold[index] };
    return wrapText(ruler, line, style).map((words) => ({ words, style }));
  });
  const image = await loadImage(files[0]?.data ?? Buffer.alloc(0));
  const scale = Math.min(INNER / image.width, 700 / image.height);
  const imageTop = MARGIN + lines.length * LINE + GAP;

  const boxes: { x: number; y: number; width: number; label: string; fill: string }[] = [];
  let y = imageTop + image.height * scale + GAP;
  for (const row of rows) {
    let x = MARGIN;
    if (!Array.isArray(row))
      boxes.push({ x, y, width: INNER, label: `${row.placeholder}  ▾`, fill: "#1d1f25" });
    for (const button of Array.isArray(row) ? row : []) {
      const width = textWidth(ruler, button.label, LABEL) + 44;
      if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN, y + ROW + GAP];
      boxes.push({
        x,
        y,
        width,
        label: button.label,
        fill: FILLS[("style" in button && button.style) || "plain"],
      });
      x += width + GAP;
    }
    y += ROW + GAP;
  }

  const height = Math.ceil(y + MARGIN - GAP);
  const context = newPicture(WIDTH, height);
  fillBox(context, { x: 0, y: 0, width: WIDTH, height }, "#2e3038");
  for (const [index, { words, style }] of lines.entries())
    drawText(context, words, MARGIN, MARGIN + (index + 0.5) * LINE, style);
  context.drawImage(image, MARGIN, imageTop, image.width * scale, image.height * scale);
  for (const { label, fill, ...box } of boxes) {
    fillBox(context, { ...box, height: ROW }, fill, 12);
    drawText(context, label, box.x + 22, box.y + ROW / 2, LABEL);
  }
  return (await pngAttachment(context, "message.png", text)).data;
}
