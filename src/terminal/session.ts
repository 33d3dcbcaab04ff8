import type { App } from "../app.ts";
import { LOCAL_LOCALE, LOCAL_PLAYER, localContext, localView } from "../commands/local/context.ts";
import { openLocalGame, playOpponents } from "../commands/local/game.ts";
import type { Context } from "../commands/plumbing/command.ts";
import {
  type Answer,
  findControl,
  type Handlers,
  runCommand,
  runControl,
  suggest,
} from "../commands/plumbing/dispatch.ts";
import type { ComputerLevel } from "../computer/levels/index.ts";
import type { Outgoing } from "../language/message.ts";
import { sentences, type Text } from "../language/text.ts";
import { UserError } from "../language/user-error.ts";
import { tick } from "../schedule/tick.ts";
import type { Person } from "../season/view.ts";
import { typedNumber } from "../typed/words.ts";
import { optionsFrom, personNamed, quoted, splitCommand } from "./parse.ts";
import { forTerminal, hasMap, type NumberedOption, offerFor, offersOf, type Screen } from "./screen.ts";

/** Text that, like a refusal, leaves the last choices on offer. */
function aside(text: Text): Answer {
  return { message: { text, locale: LOCAL_LOCALE }, refused: true };
}

/** One person at a prompt, who may change seats. `posts` fills with what the channels are sent. */
export class Session {
  seat: Person = LOCAL_PLAYER;
  readonly #app: App;
  readonly #handlers: Handlers;
  readonly #screen: Screen;
  readonly #posts: Outgoing[];
  #offers: NumberedOption[] = [];

  constructor(app: App, handlers: Handlers, screen: Screen, posts: Outgoing[]) {
    this.#app = app;
    this.#handlers = handlers;
    this.#screen = screen;
    this.#posts = posts;
  }

  /** Starts a game the first time, and opens the play panel. */
  async begin(level: ComputerLevel | undefined): Promise<void> {
    const kept = openLocalGame(this.#app, level);
    await this.enter("/play");
    if (kept) await this.#report(aside(sentences(kept, "Type /new for that.")));
  }

  async enter(line: string): Promise<void> {
    await tick(this.#app);
    let answer: Answer;
    try {
      answer = await this.#answer(line);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      answer = aside(error.text);
    }
    await this.#report(answer);
  }

  #context(): Context {
    return localContext(this.#app, this.seat);
  }

  #answer(line: string): Answer | Promise<Answer> {
    const offer = offerFor(this.#offers, line);
    if (offer)
      return runControl(this.#context(), findControl(this.#handlers, offer.id), offer.id, offer.picked);
    if (typedNumber(line) !== undefined)
      throw new UserError(`There is no choice ${quoted(line)} on offer. /play shows some.`);

    const looks = localView(this.#app)?.looks ?? new Map();
    const [isSeatChange, name] = /^\/?as(?:\s+(.+))?$/i.exec(line) ?? [];
    if (isSeatChange) {
      if (!name) throw new UserError("Say whose seat to take: /as Ana");
      this.seat = personNamed(name, looks);
      return aside(`You are now ${quoted(this.seat.name)}.`);
    }

    const { command, texts } = splitCommand(this.#handlers, line);
    const [option, typed] =
      [...texts].find(([each, text]) => text.endsWith("?") && command.options?.[each]?.suggest) ?? [];
    if (!option || !typed) return runCommand(this.#context(), command, optionsFrom(command, texts, looks));
    texts.delete(option);
    const choices = suggest(
      this.#context(),
      command,
      option,
      typed.slice(0, -1),
      optionsFrom(command, texts, looks),
    );
    return aside(choices.length > 0 ? choices.map(({ label }) => label) : "Nothing fits right now.");
  }

  async #report({ message: reply, refused }: Answer): Promise<void> {
    const message = forTerminal(reply);
    this.#screen.show(message);
    if (reply.followUp) this.#posts.push({ ...reply.followUp, locale: reply.locale });
    await playOpponents(this.#app);
    const posts = this.#posts.splice(0).map(forTerminal);
    const latestMap = hasMap(message) ? undefined : posts.findLast(hasMap);
    for (const post of posts) this.#screen.show(post, { map: post === latestMap, indent: "│ " });
    if (refused && !message.rows?.length) return;
    this.#offers = offersOf(message.rows ?? []);
    this.#screen.list(this.#offers);
  }
}
