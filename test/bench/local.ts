import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import type { App } from "../../dist/app.js";
import { openApp } from "../../dist/app.js";
import { handlers } from "../../dist/cli/handlers.js";
import {
  type Answer,
  findCommand,
  findControl,
  runCommand,
  runControl,
  suggest,
} from "../../dist/commands/plumbing/dispatch.js";
import type { Channels } from "../../dist/delivery/channels.js";
import { english } from "../../dist/language/markup.js";
import { ENGLISH } from "../../dist/language/wording.js";
import { transact } from "../../dist/runtime/transaction.js";
import packRecord, { type PackedRecord } from "../../dist/season/pack-record.js";
import { importRecord } from "../../dist/season/records.js";
import { explainRecordFault } from "../../dist/text/record-faults.js";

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
      clientLocale: ENGLISH,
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
