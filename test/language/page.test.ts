import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { catalogLocales } from "../../src/language/catalog.ts";
import { literalOf } from "../../src/language/wording.ts";
import { Table } from "../support/table.ts";
import { linkOf, serveTable, useBrowser } from "../web/support.ts";

const open = useBrowser();

test("the page is served in the browser's language alone, in under 300 KB", async () => {
  const { base } = await serveTable(new Table());
  for (const locale of catalogLocales()) {
    const html = await (await fetch(base, { headers: { "accept-language": `tlh,${locale};q=0.9` } })).text();
    expect(html).toContain(`<html lang="${locale}">`);
    expect(Object.keys(JSON.parse(/id="messages">(.*?)<\/script>/.exec(html)[1]))).toEqual([locale]);
    expect(gzipSync(html).length).toBeLessThan(300_000);
  }
  expect(await (await fetch(`${base}?lang=../x`)).text()).toContain('<html lang="en">');
});

test.each([
  ["de-AT", "de"],
  ["ja", "ja"],
])("a browser in %s gets the page, its news and the replay in %s", async (tag, locale) => {
  const table = new Table();
  const [, ana, bo] = await table.season(["Ana", "Bo", "Cy"]);
  await bo.confirm("forfeit");
  await serveTable(table);
  const path = `${table.folder}/replay.html`;
  writeFileSync(path, (await ana.run("replay")).files[0].data);
  for (const url of [await linkOf(ana), pathToFileURL(path).href]) {
    const board = await open(url, "phone", { locale: tag });
    await board.page.locator(`html[lang=${locale}] .map[data-remix]`).waitFor();
    await board.snap(`${locale}-${url.slice(0, 4)}`);
    await board.page.getByRole("button", { exact: true, name: literalOf("page.tab.news", locale) }).click();
    await board.sees(literalOf("posts.forfeited", locale).split("</b>")[1], ".news");
    expect(board.faults).toEqual([]);
  }
});
