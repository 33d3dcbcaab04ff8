import * as z from "zod";
import { COMPUTER_LEVELS, type ComputerLevel } from "../../computer/levels/index.ts";
import { describeTable, type Setup, TABLES, type Table, tableLabel } from "../../computer/tables.ts";
import type { Message } from "../../language/message.ts";
import { bold, say, sentences } from "../../language/text.ts";
import { NEW_GAME_CONTROL } from "../../text/shortcuts.ts";
import { ownDraft } from "../play/own-draft.ts";
import { playPanel } from "../play/panel.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import type { Handlers } from "../plumbing/dispatch.ts";
import { localView } from "./context.ts";
import { newGame, nextSetup } from "./game.ts";

const LEVEL = z.enum(COMPUTER_LEVELS);

const chooseControl = defineControl(NEW_GAME_CONTROL, z.array(LEVEL).max(1));
const startControl = defineControl("start", z.tuple([wholeNumber, LEVEL]));

function tableNamed(word: string | undefined): Table | undefined {
  return TABLES.find((table) => String(table) === word);
}

function start(context: Context, setup: Setup, from: number | undefined): Promise<Message> {
  const { name } = newGame(context.app, setup, from, context.request.user);
  return playPanel(context, ownDraft(context), { notices: [[bold(name), describeTable(setup.table)], ""] });
}

function choosePanel({ app }: Context, level: ComputerLevel): Message {
  const view = localView(app);
  const choices = TABLES.map((table) => ({
    label: tableLabel(table),
    value: String(table),
    description: describeTable(table),
  }));
  const otherLevels = COMPUTER_LEVELS.filter((each) => each !== level).map((each) => ({
    id: chooseControl.id(each),
    label: say(`local.level.${each}`),
  }));
  return {
    text: sentences(say("local.choose", { level }), view && !view.state.over && say("local.ends")),
    rows: [
      { id: startControl.id(view?.season.id ?? 0, level), placeholder: say("local.table"), choices },
      otherLevels,
    ],
  };
}

/** `/new` and New game, which only the local game has. `asked` is the level on the command line. */
export function newGameHandlers(asked: ComputerLevel | undefined): Handlers {
  const command = defineCommand({
    name: "new",
    description: say("local.command"),
    options: {
      table: { type: "string", description: say("local.option.table"), choices: TABLES.map(String) },
      level: { type: "string", description: say("local.option.level"), choices: COMPUTER_LEVELS },
    },
    run(context, options) {
      const { level } = nextSetup(context.app, options.level ?? asked);
      const table = tableNamed(options.table);
      if (!table) return choosePanel(context, level);
      return start(context, { table, level }, localView(context.app)?.season.id);
    },
  });
  return {
    // Nobody could join a lobby here.
    commands: [command, { ...command, name: "game" }],
    controls: [
      handle(chooseControl, (context, [level]) =>
        choosePanel(context, nextSetup(context.app, level ?? asked).level),
      ),
      handle(startControl, (context, [from, level], picked) => {
        const table = tableNamed(picked);
        return table ? start(context, { table, level }, from || undefined) : choosePanel(context, level);
      }),
    ],
  };
}
