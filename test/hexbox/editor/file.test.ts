import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridremix } from "../../support/cli.ts";
import { temporaryFolder } from "../../support/folder.ts";
import { Table } from "../../support/table.ts";

test("the command line and the bot give the same page, which carries its licences and may fetch nothing", async () => {
  const path = join(temporaryFolder(), "new", "editor.html");
  expect(gridremix(["hexbox", "editor", "-o", path]).status).toBe(0);
  const html = readFileSync(path, "utf8");
  const [sent] = (await new Table().person("Ana").run("hexbox editor")).files;
  expect(sent.data.toString() === html).toBe(true);
  for (const work of ["preact", "zod", "@fontsource/inter", "Twemoji"])
    expect(html.includes(`== ${work} ==`)).toBe(true);
  expect(html.includes(`content="default-src 'none';`)).toBe(true);
});
