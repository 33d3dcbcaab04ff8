import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import type { Context } from "../commands/plumbing/command.ts";
import {
  type Catalog,
  findCommand,
  findControl,
  runCommand,
  runControl,
  suggest,
} from "../commands/plumbing/dispatch.ts";
import type { App } from "../season/app.ts";
import { shorten } from "../text/format.ts";
import { MAX_TEXT, type Message } from "../text/message.ts";
import { hasCode, isRejection } from "./channels.ts";
import { toEdit, toPayload } from "./payload.ts";
import { toOptions, toRequest } from "./request.ts";

type Repliable = ChatInputCommandInteraction | MessageComponentInteraction;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;

/** Defers first, so that Discord's three seconds never depend on the work. */
export async function respond(app: App, catalog: Catalog, interaction: Interaction): Promise<void> {
  if (!interaction.inGuild()) {
    if (interaction.isRepliable())
      await interaction.reply({
        content: "I only play in servers. Try this in one that has me.",
        ...PRIVATE,
      });
    return;
  }
  const context = { app, request: toRequest(interaction) };
  if (interaction.isAutocomplete()) await autocomplete(context, catalog, interaction);
  else if (interaction.isChatInputCommand()) await command(context, catalog, interaction);
  else if (interaction.isMessageComponent()) await control(context, catalog, interaction);
}

function nameOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): string {
  return [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");
}

function autocomplete(
  context: Context,
  catalog: Catalog,
  interaction: AutocompleteInteraction,
): Promise<void> {
  const { name, value: typed, type } = interaction.options.getFocused(true);
  const choices = suggest(
    context,
    findCommand(catalog, nameOf(interaction)),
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
  catalog: Catalog,
  interaction: ChatInputCommandInteraction,
): Promise<void> {
  const found = findCommand(catalog, nameOf(interaction));
  await acknowledge(interaction, interaction.deferReply(found?.public ? {} : PRIVATE));
  const { message, refused } = await runCommand(context, found, toOptions(interaction.options.data));
  if (!refused || !found?.public) return fillIn(context, interaction, message);
  // A follow-up can be private only once the public "thinking" message is gone.
  await interaction.deleteReply();
  await interaction.followUp({ ...toPayload(message), ...PRIVATE });
}

async function control(
  context: Context,
  catalog: Catalog,
  interaction: MessageComponentInteraction,
): Promise<void> {
  const handler = findControl(catalog, interaction.customId);
  const inPlace = handler !== undefined && !handler.opensPanel;
  await acknowledge(interaction, inPlace ? interaction.deferUpdate() : interaction.deferReply(PRIVATE));
  const picked = interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
  const { message, refused } = await runControl(context, handler, interaction.customId, picked);
  if (refused && inPlace) await interaction.followUp({ ...toPayload(message), ...PRIVATE });
  else await fillIn(context, interaction, message);
}

/** If this throws, the person sees a failure, so nothing may be done for them. */
async function acknowledge(interaction: Repliable, deferral: Promise<unknown>): Promise<void> {
  try {
    await deferral;
  } catch (error) {
    // Our own first try arrived, and discord.js sent it again. The database still lets the action count once.
    if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    interaction.deferred = true;
  }
}

async function fillIn({ app }: Context, interaction: Repliable, message: Message): Promise<void> {
  try {
    await interaction.editReply(toEdit(message));
  } catch (err) {
    if (
      hasCode(err, RESTJSONErrorCodes.UnknownWebhook) ||
      hasCode(err, RESTJSONErrorCodes.InvalidWebhookToken)
    )
      throw err;
    app.log.warn({ err, interaction: interaction.id }, "a reply failed, and is sent once more");
    const plain = {
      text: `${shorten(message.text, MAX_TEXT - 100)}\n-# Discord refused the rest of this reply.`,
    };
    await interaction.editReply(toEdit(isRejection(err) ? plain : message));
  }
}
