import { readFileSync } from "node:fs";
import { PATIENCE_MS } from "../../support/discord/wait.ts";

export const TABS = ["Map", "Tags", "Abilities", "Units", "Enemies", "Settings", "Levels", "Playtest"];

const FIELDS = "input, select, textarea";

/** Runs in the page: waits for the first element that has this name, and reads it or makes it ready for a click. */
async function look([selector, name, pattern, want, timeout]) {
  const nameOf = (one) => (one.ariaLabel ?? one.labels?.[0]?.textContent ?? one.textContent).trim();
  const fits = (one) =>
    pattern ? new RegExp(pattern).test(nameOf(one)) : name === null || nameOf(one) === name;
  for (const end = Date.now() + timeout; Date.now() < end; await new Promise((go) => setTimeout(go, 20))) {
    const found = [...document.querySelectorAll(selector)].find((one) => fits(one) && one.checkVisibility());
    if (!found) continue;
    if (want === "about") return document.getElementById(found.getAttribute("aria-describedby")).textContent;
    if (want !== "place") return found[want];
    for (const block of [undefined, "center", "end"]) {
      if (block) found.scrollIntoView({ block, inline: "center" });
      // A scroll, and a board's fit to its room, take effect only with the next frame. A hidden window has none.
      if (!document.hidden) await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
      const { left, top, width, height } = found.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      if (!found.disabled && found.contains(document.elementFromPoint(x, y)))
        return { x, y, checked: found.checked, type: found.type };
    }
  }
  throw new Error(`Nothing to use at ${selector}, named ${pattern ?? name}.`);
}

/** Works the page as a person would, with real clicks, taps and keys, by the names that they see. */
export class Editor {
  constructor(page, hasTouch, faults = []) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.faults = faults;
  }

  async visit(url) {
    const { page, faults } = this;
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (fault) => faults.push(fault.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (request.url() !== url && !/^(data|blob):/.test(request.url()))
        faults.push(`Requested ${request.url()}`);
    });
    await page.goto(url);
    await this.text("[role=tablist]");
  }

  async reload() {
    await this.page.reload();
    await this.text("[role=tablist]");
  }

  async secondWindow() {
    const other = new Editor(await this.page.context().newPage(), this.hasTouch, this.faults);
    await other.visit(this.page.url());
    return other;
  }

  /** Leaves no room in local storage for any more. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2)
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {}
    });
  }

  look(selector, name, want) {
    const [exact, pattern] = name instanceof RegExp ? [null, name.source] : [name ?? null, null];
    return this.page.evaluate(look, [selector, exact, pattern, want, PATIENCE_MS]);
  }

  async use(selector, name, count = 1) {
    const { x, y } = await this.look(selector, name, "place");
    if (this.hasTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y, { clickCount: count });
  }

  tab(name) {
    return this.use("[role=tab]", name);
  }

  press(name, within = "", count = 1) {
    return this.use(`${within} button`, name, count);
  }

  choose(name) {
    return this.use(
      "[type=radio], [type=checkbox]",
      typeof name === "string" ? new RegExp(`^${name}`) : name,
    );
  }

  /** Types key by key, over what is there, and stays in the field. */
  async type(label, text, { append = false } = {}) {
    await this.use(FIELDS, label);
    await this.keys(append ? "End" : "Control+a");
    await (text ? this.page.keyboard.type(text) : this.keys("Backspace"));
  }

  /** Numbers are typed, true ticks, and text is typed or picked from a menu. */
  async fill(values) {
    for (const [label, value] of Object.entries(values)) {
      const { x, y, type, checked } = await this.look(FIELDS, label, "place");
      if (type !== "checkbox") await this.page.evaluate(enter, [x, y, String(value)]);
      else if (checked !== value) await this.page.mouse.click(x, y);
    }
  }

  value(label) {
    return this.look(FIELDS, label, "value");
  }

  /** The help and the problems that a screen reader would read with the field. */
  beside(label) {
    return this.look(FIELDS, label, "about");
  }

  text(selector, name) {
    return this.look(selector, name, "innerText");
  }

  texts(selector) {
    return this.page.evaluate(
      (css) => [...document.querySelectorAll(css)].map((one) => one.textContent),
      selector,
    );
  }

  /** Where an element is, and whether all of it shows, uncut and uncovered. */
  box(selector) {
    return this.page.evaluate((css) => {
      const one = document.querySelector(css);
      const { left, top, width, height } = one.getBoundingClientRect();
      const shows = (y) => one.contains(document.elementFromPoint(left + width / 2, y));
      const isUncut = one.scrollHeight <= one.clientHeight + 1;
      return { left, top, width, isInView: isUncut && shows(top + 2) && shows(top + height - 2) };
    }, selector);
  }

  widest() {
    return this.page.evaluate(() =>
      Math.max(...[...document.querySelectorAll("html, main")].map((one) => one.scrollWidth)),
    );
  }

  /** `C4` on the board, or `[1, 0]` on a zone's grid. */
  tile(name) {
    return `.tile[aria-label^="${name.startsWith("[") ? name : `${name},`}"]`;
  }

  async click(...tiles) {
    for (const name of tiles) await this.use(this.tile(name));
  }

  async hover(name) {
    const { x, y } = await this.look(this.tile(name), undefined, "place");
    await this.page.mouse.move(x, y);
  }

  /** As fast as can be: the pointer is reported at these tiles and nowhere between. */
  async drag(first, ...rest) {
    const pointer = this.hasTouch ? await finger(this.page) : mouse(this.page);
    await pointer.down(await this.look(this.tile(first), undefined, "place"));
    for (const name of rest) await pointer.move(await this.look(this.tile(name), undefined, "place"));
    await pointer.up();
  }

  at(name) {
    return this.look(this.tile(name), undefined, "ariaLabel");
  }

  async paint(zone, ...offsets) {
    await this.choose(`${zone} zone`);
    await this.click(...offsets);
  }

  card(name, list = "Saved levels") {
    return `ul[aria-label="${list}"] li${name ? `[aria-label="${name}"]` : ""}`;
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

  drop(contents, name) {
    return this.page.evaluate(
      ([text, fileName]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], fileName));
        document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [contents, name],
    );
  }

  async open(level) {
    await this.pickFile(JSON.stringify(level));
    await this.value("Level name");
  }

  async download(by = () => this.press("Download")) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), by()]);
    return { name: file.suggestedFilename(), data: readFileSync(await file.path()) };
  }

  async level(by) {
    return JSON.parse((await this.download(by)).data);
  }

  focused() {
    return this.page.evaluate(() => {
      const { ariaLabel, labels, textContent } = document.activeElement;
      return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    });
  }

  /** Each as in "Enter" or "Control+Shift+z". */
  async keys(...chords) {
    for (const chord of chords) await this.page.keyboard.press(chord);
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

/** Runs in the page: gives the field at this point a whole value at once, and leaves it. */
function enter([x, y, text]) {
  const field = document.elementFromPoint(x, y);
  field.focus();
  field.value = field.options ? [...field.options].find(({ label }) => label === text).value : text;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  field.blur();
}

function mouse({ mouse }) {
  const move = ({ x, y }) => mouse.move(x, y);
  return { down: (at) => move(at).then(() => mouse.down()), move, up: () => mouse.up() };
}

/** Playwright's own touchscreen can only tap. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  return {
    down: (at) => touch("touchStart", at),
    move: (at) => touch("touchMove", at),
    up: () => touch("touchEnd"),
  };
}
