import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import type { App } from "../../src/app.ts";
import { openApp } from "../../src/app.ts";
import { handlers } from "../../src/cli/handlers.ts";
import {
  type Answer,
  findCommand,
  findControl,
  runCommand,
  runControl,
  suggest,
} from "../../src/commands/plumbing/dispatch.ts";
import type { Channels } from "../../src/delivery/channels.ts";
import { english } from "../../src/language/markup.ts";
import { ENGLISH } from "../../src/language/wording.ts";
import { transact } from "../../src/runtime/transaction.ts";
import packRecord, { type PackedRecord } from "../../src/season/pack-record.ts";
import { importRecord } from "../../src/season/records.ts";
import { explainRecordFault } from "../../src/text/record-faults.ts";

// The bot in this process, without Discord: real commands on a real database.

const root = mkdtempSync(join(tmpdir(), "gridremix-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

export const newFolder = () => mkdtempSync(join(root, "data-"));

/** Its posts stay in the outbox, so that no picture is drawn beside what is being timed. */
export function openQuietly(folder: string) {
  const channels = { missing: () => [] } as unknown as Channels;
  const app = openApp({ folder, channels, log: pino({ level: "warn" }), throttled: false });
  app.queues.outbox.stop();
  app.queues.pins.stop();
  return app;
}

export function pack(record: string) {
  const packed = packRecord({ record: Buffer.from(record), now: Date.now() });
  if ("fault" in packed) throw new Error(english(explainRecordFault(packed.fault)));
  return packed;
}

/** Imports a season without starting a worker for it. */
export async function store(app: App, packed: PackedRecord, guildId: string, channelId = guildId) {
  const details = { guildId, name: "", boardChannelId: channelId, newsChannelId: channelId };
  const { season } = await importRecord(
    app,
    packed,
    { ...details, startedAt: app.now() },
    { id: "1", name: "Mod" },
    (work) => transact(app, work),
  );
  await app.settled();
  return season;
}

/** Someone in a server, who may moderate it. A refusal throws. */
export function person(app: App, guildId: string, id: string) {
  const context = () => ({
    app,
    request: {
      id: randomUUID(),
      guildId,
      channelId: guildId,
      user: { id, name: "" },
      managesServer: true,
      locale: ENGLISH,
      roleIds: [],
      uploadLimit: 10 * 2 ** 20,
    },
  });
  const accepted = ({ message, refused }: Answer) => {
    if (refused) throw new Error(english(message.text));
    return message;
  };
  return {
    run: (name: string, options = {}) =>
      runCommand(context(), findCommand(handlers, name), options).then(accepted),
    press: (button: string) => runControl(context(), findControl(handlers, button), button).then(accepted),
    suggest(name: string, option: string, others = {}) {
      const choices = suggest(context(), findCommand(handlers, name), option, "", others);
      if (choices.length === 0) throw new Error(`/${name} suggested no ${option}`);
      return choices;
    },
  };
}
