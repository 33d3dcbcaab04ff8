import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, EDITOR_URL, launchChromium, NO_CHROMIUM } from "./chromium.ts";

const isSkipped = !CHROMIUM && !process.env.REQUIRE_BROWSER;
if (isSkipped) process.stderr.write(`Skipped the level editor's browser tests. ${NO_CHROMIUM}\n`);

export const browserTest = test.skipIf(isSkipped);

export const TABS = ["Map", "Tags", "Abilities", "Units", "Enemies", "Settings", "Levels", "Playtest"];

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** The editor in a fresh, offline browser profile. Any error or request from the page fails the test. */
export async function openEditor({ url = EDITOR_URL, before = undefined, ...options } = {}) {
  launched ??= launchChromium();
  const viewport = { width: 1200, height: 800 };
  const context = await (await launched).newContext({ viewport, offline: true, ...options });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url() !== url && faults.push(`Requested ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (before) await context.addInitScript(before);
  return Editor.in(context, url);
}

/** Works the page as a person would, by the names that they see. */
class Editor {
  static async in(context, url) {
    const editor = new Editor();
    editor.page = await context.newPage();
    await editor.page.goto(url);
    await editor.page.getByRole("tablist").waitFor();
    return editor;
  }

  secondWindow() {
    return Editor.in(this.page.context(), this.page.url());
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  press(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Numbers are typed, true ticks, and text is typed or picked from a menu. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((control) => control.tagName === "SELECT"))
        await field.selectOption({ label: value });
      else {
        await field.fill(String(value));
        await field.blur();
      }
    }
  }

  /** The help and the problems that a screen reader would read with the field. */
  async beside(label) {
    const id = await this.field(label).getAttribute("aria-describedby");
    return this.page.locator(`[id="${id}"]`).textContent();
  }

  /** `C4` on the board, or `[1, 0]` on a zone's grid. */
  tile(name) {
    return this.page.locator(`.tile[aria-label^="${name.startsWith("[") ? name : `${name},`}"]`);
  }

  async click(...tiles) {
    for (const name of tiles) await this.tile(name).click();
  }

  at(name) {
    return this.tile(name).getAttribute("aria-label");
  }

  async paint(zone, ...offsets) {
    await this.choose(`${zone} zone`);
    await this.click(...offsets);
  }

  textOf(role, name) {
    return this.page.getByRole(role, { name, exact: true }).innerText();
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  card(name, list = "Saved levels") {
    return this.page.getByRole("list", { name: list }).getByRole("listitem", { name, exact: true });
  }

  async openBuiltIn(name) {
    await this.tab("Levels");
    await this.press("Open", this.card(name, "Built-in levels"));
  }

  async pickFile(contents, name = "level.json") {
    await this.tab("Levels");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a file")]);
    await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });
  }

  async open(level) {
    await this.pickFile(JSON.stringify(level));
    await this.field("Level name").waitFor();
  }

  async download() {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press("Download")]);
    return { name: file.suggestedFilename(), data: readFileSync(await file.path()) };
  }

  async level() {
    return JSON.parse((await this.download()).data);
  }

  focused() {
    return this.page.evaluate(() => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses Tab until the named control has the focus. */
  async tabTo(name, key = "Tab") {
    for (let presses = 0; presses < 40; presses++) {
      await this.keys(key);
      if ((await this.focused()).startsWith(name)) return;
    }
    throw new Error(`The keyboard never reached ${name}.`);
  }
}
