import { setTimeout } from "node:timers/promises";
import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from "discord.js";
import type { App } from "../app.ts";
import type { Context } from "../commands/plumbing/command.ts";
import {
  findCommand,
  findControl,
  type Handlers,
  runCommand,
  runControl,
  suggest,
} from "../commands/plumbing/dispatch.ts";
import { markdown } from "../language/markup.ts";
import { MAX_TEXT, type Message } from "../language/message.ts";
import { shorten } from "../language/strings.ts";
import { say, type Text, verbatim } from "../language/text.ts";
import { hasCode, isExpiry, isPassing } from "./errors.ts";
import { type Payload, toPayload } from "./payload.ts";
import { interactionLocale, toOptions, toRequest } from "./request.ts";
import { RequestTimeout } from "./transport.ts";

type Repliable = ChatInputCommandInteraction | MessageComponentInteraction;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Milliseconds between tries at an answer. */
const RETRY_WAITS = [100, 400, 2000, 10_000, 30_000];

/** Answers at once, and does nothing. */
export async function turnAway(interaction: Interaction, text: Text): Promise<void> {
  if (interaction.isAutocomplete()) await interaction.respond([]);
  else await interaction.reply({ content: markdown(text, interactionLocale(interaction)), ...PRIVATE });
}

/** Defers first, so that Discord's three seconds never depend on the work. */
export async function respond(app: App, handlers: Handlers, interaction: Interaction): Promise<void> {
  if (!interaction.inGuild()) return turnAway(interaction, say("discord.serversOnly"));
  const context = { app, request: toRequest(interaction) };
  if (interaction.isAutocomplete()) await autocomplete(context, handlers, interaction);
  else if (interaction.isChatInputCommand()) await command(context, handlers, interaction);
  else if (interaction.isMessageComponent()) await control(context, handlers, interaction);
}

function nameOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  return [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");
}

function autocomplete(
  context: Context,
  handlers: Handlers,
  interaction: AutocompleteInteraction,
): Promise<void> {
  const { name, value: typed, type } = interaction.options.getFocused(true);
  const choices = suggest(
    context,
    findCommand(handlers, nameOf(interaction)),
    name,
    String(typed),
    toOptions(interaction.options.data),
  );
  const numeric = type === ApplicationCommandOptionType.Integer;
  return interaction.respond(
    choices.map(({ label, value }) => ({ name: label, value: numeric ? Number(value) : value })),
  );
}

async function command(
  context: Context,
  handlers: Handlers,
  interaction: ChatInputCommandInteraction,
): Promise<void> {
  const found = findCommand(handlers, nameOf(interaction));
  await acknowledge(() => interaction.deferReply(found?.public ? {} : PRIVATE));
  const { message, refused } = await runCommand(context, found, toOptions(interaction.options.data));
  if (!refused || !found?.public) return fillIn(context, interaction, message);
  // A follow-up can be private only once the public "thinking" message is gone.
  await once(
    () => interaction.client.rest.delete(originalOf(interaction), { auth: false }),
    RESTJSONErrorCodes.UnknownMessage,
  );
  await followUp(context, interaction, message, "private");
}

async function control(
  context: Context,
  handlers: Handlers,
  interaction: MessageComponentInteraction,
): Promise<void> {
  const handler = findControl(handlers, interaction.customId);
  const inPlace = handler !== undefined && !handler.opensPanel;
  await acknowledge(() => (inPlace ? interaction.deferUpdate() : interaction.deferReply(PRIVATE)));
  const picked = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
  const isPublic = inPlace && !interaction.message.flags.has(MessageFlags.Ephemeral);
  const { message, refused } = await runControl(context, handler, interaction.customId, picked, isPublic);
  if (refused && inPlace) await followUp(context, interaction, message, "private");
  else await fillIn(context, interaction, message);
}

/** Tries again after a passing fault, unless `isHopeless` says of it that the request should not be repeated. */
async function persist(
  request: () => Promise<unknown>,
  isHopeless: (error: unknown) => boolean = () => false,
): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await request();
      return;
    } catch (error) {
      if (!isPassing(error) || isHopeless(error) || tries === RETRY_WAITS.length) throw error;
      await setTimeout(RETRY_WAITS[tries]);
    }
  }
}

/** `arrived` is what Discord says when an earlier try got through. */
async function once(request: () => Promise<unknown>, arrived: RESTJSONErrorCodes): Promise<void> {
  await persist(request).catch((error: unknown) => {
    if (!hasCode(error, arrived)) throw error;
  });
}

/** If this throws, the person sees a failure, so nothing may be done for them. */
function acknowledge(defer: () => Promise<unknown>): Promise<void> {
  return once(defer, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
}

function originalOf({ applicationId, token }: Repliable): RouteLike {
  return Routes.webhookMessage(applicationId, token, "@original");
}

async function fillIn(context: Context, interaction: Repliable, message: Message): Promise<void> {
  await sendSomeForm(context, { ...message, silent: false }, (payload) =>
    interaction.client.rest.patch(originalOf(interaction), { ...payload, auth: false }),
  );
  if (message.followUp) await followUp(context, interaction, message.followUp, "public");
}

function followUp(
  context: Context,
  { client, applicationId, token }: Repliable,
  message: Message,
  audience: "public" | "private",
): Promise<void> {
  return sendSomeForm(context, message, ({ body, files }) =>
    client.rest.post(Routes.webhook(applicationId, token), {
      body: { ...body, ...(audience === "private" && PRIVATE) },
      files,
      auth: false,
    }),
  );
}

/** A message that doesn't get through goes without its files, so that its buttons still work, and then as text. */
async function sendSomeForm(
  { app, request }: Context,
  message: Message,
  send: (payload: Payload) => Promise<unknown>,
): Promise<void> {
  const { text, files = [], pings, locale = request.locale } = message;
  // A long text is cut here, so that the note under it is not.
  const noted = (note: Text): Text => [verbatim(shorten(markdown(text, locale), MAX_TEXT - 100)), note];
  const withoutFiles = { ...message, files: [], text: noted(say("discord.lostFiles")) };
  const plain: Message = { text: noted(say("discord.lostRest")), pings };
  for (const form of [message, ...(files.length > 0 ? [withoutFiles] : []), plain]) {
    try {
      return await persist(
        () => send(toPayload({ ...form, locale })),
        (error) => error instanceof RequestTimeout && Boolean(form.files?.length),
      );
    } catch (err) {
      if (isExpiry(err) || form === plain) throw err;
      app.log.warn({ err, interaction: request.id }, "a reply failed, and is sent in a plainer form");
    }
  }
}
