import { MessageType, PermissionFlagsBits } from "discord.js";
import * as z from "zod";
import type { Channel } from "./channel.ts";
import { commandList } from "./command-rules.ts";
import { ApiError, parseBody } from "./errors.ts";
import type { Upload } from "./files.ts";
import { nextId } from "./ids.ts";
import type { Interaction } from "./interaction.ts";
import { Message } from "./message.ts";
import { messageBody } from "./message-rules.ts";
import type { Server } from "./server.ts";
import type { StandIn } from "./stand-in.ts";
import { Thread } from "./thread.ts";

interface Call {
  discord: StandIn;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

/** Is given what each `*` in its route stood for. Returning nothing is a 204. */
type Handler = (call: Call, ...parts: string[]) => unknown;

const MAX_PINS = 250;

/** These need the bot's token. */
const BOT_ROUTES = compile({
  "GET /gateway/bot": ({ discord }) => discord.gateway.information(),
  "GET /users/@me": ({ discord }) => discord.bot,
  "GET /applications/@me": application,
  "GET /oauth2/applications/@me": application,
  "GET /applications/*/commands": listCommands,
  "PUT /applications/*/commands": registerCommands,
  "GET /guilds/*/members/*": getMember,
  "PUT /guilds/*/members/*/roles/*": (call, server, user, role) =>
    setRole(serverOf(call, server), user, role, true),
  "DELETE /guilds/*/members/*/roles/*": (call, server, user, role) =>
    setRole(serverOf(call, server), user, role, false),
  "GET /channels/*": (call, id) => channelOf(call, id).payload(),
  "GET /channels/*/messages": history,
  "POST /channels/*/messages": post,
  "POST /channels/*/messages/*/threads": (call, channel, id) =>
    Thread.open(channelOf(call, channel), id, call.body).payload(),
  "GET /channels/*/messages/pins": listPins,
  "PUT /channels/*/messages/pins/*": (call, channel, id) => setPinned(channelOf(call, channel), id, true),
  "DELETE /channels/*/messages/pins/*": (call, channel, id) => setPinned(channelOf(call, channel), id, false),
  "GET /channels/*/messages/*": getMessage,
  "PATCH /channels/*/messages/*": editMessage,
  "DELETE /channels/*/messages/*": deleteMessage,
});

/** These carry their own secret in the path. */
const OPEN_ROUTES = compile({
  "POST /interactions/*/*/callback": acknowledge,
  "POST /webhooks/*/*": (call, _, token) =>
    webhookOf(call, token).followUp(parseBody(messageBody, call.body), call.uploads).payload(),
  "GET /webhooks/*/*/messages/*": (call, _, token, id) => webhookOf(call, token).find(id).payload(),
  "PATCH /webhooks/*/*/messages/*": (call, _, token, id) =>
    webhookOf(call, token).edit(id, parseBody(messageBody, call.body), call.uploads).payload(),
  "DELETE /webhooks/*/*/messages/*": (call, _, token, id) => webhookOf(call, token).delete(id),
  "GET /attachments/*/*": ({ discord }, id) => discord.files.read(id) ?? refuse("unknownRoute"),
});

export function route(line: string, authorized: boolean, call: Call): unknown {
  for (const [pattern, handler] of authorized ? [...OPEN_ROUTES, ...BOT_ROUTES] : OPEN_ROUTES) {
    const match = pattern.exec(line);
    if (match) return handler(call, ...match.slice(1));
  }
  return refuse(authorized ? "unknownRoute" : "unauthorized");
}

function compile(routes: Record<string, Handler>): [RegExp, Handler][] {
  return Object.entries(routes).map(([path, handler]) => [
    new RegExp(`^${path.replaceAll("*", "([^/]+)")}$`),
    handler,
  ]);
}

function refuse(...reason: ConstructorParameters<typeof ApiError>): never {
  throw new ApiError(...reason);
}

function application({ discord: { bot } }: Call): object {
  return { id: bot.id, name: bot.username, icon: null, description: "", bot_public: true, flags: 0, bot };
}

function listCommands({ discord, query }: Call, applicationId: string): object[] {
  if (applicationId !== discord.bot.id) refuse("missingAccess");
  const all = [...discord.commands, ...(discord.entryPoint ? [discord.entryPoint] : [])];
  const untranslated = query.get("with_localizations") !== "true" && { name_localizations: undefined };
  return all.map((command) => ({ ...command, ...untranslated, application_id: applicationId, version: "1" }));
}

function registerCommands(call: Call, applicationId: string): object[] {
  const { discord, body } = call;
  if (applicationId !== discord.bot.id) refuse("missingAccess");
  const ids = new Map(discord.commands.map(({ name, id }) => [name, id]));
  const given = parseBody(z.array(z.looseObject({})), body);
  const { entryPoint } = discord;
  const slashCommands = given.filter(
    ({ type, name }) => !entryPoint || type !== entryPoint.type || name !== entryPoint.name,
  );
  if (entryPoint && slashCommands.length === given.length) refuse("entryPointRemoved");
  if (entryPoint) entryPoint.name_localizations = given.find(({ type }) => type === 4)?.name_localizations;
  discord.commands = parseBody(commandList, slashCommands).map((each) => ({
    ...each,
    id: ids.get(each.name) ?? nextId(),
  }));
  return listCommands(call, applicationId);
}

function serverOf({ discord }: Call, serverId: string): Server {
  const server = discord.serversWithBot.find(({ id }) => id === serverId) ?? refuse("unknownGuild");
  return server.available ? server : refuse("outage");
}

function setRole(
  { members, roles, botRole, id }: Server,
  userId: string,
  roleId: string,
  held: boolean,
): void {
  const member = members.get(userId) ?? refuse("unknownMember");
  const role = (roleId !== id && roles.get(roleId)) || refuse("unknownRole");
  const mayManage = botRole.permissions & PermissionFlagsBits.ManageRoles;
  if (!mayManage || role.managed || role.position >= botRole.position) refuse("missingPermissions");
  member.roles = [...member.roles.filter((each) => each !== role), ...(held ? [role] : [])];
}

function getMember(call: Call, serverId: string, userId: string): object {
  const server = serverOf(call, serverId);
  if (userId === call.discord.bot.id) return server.botMemberPayload();
  const member = server.members.get(userId) ?? refuse("unknownMember");
  return { ...member.payload(), user: member.user };
}

function channelOf({ discord }: Call, id: string): Channel {
  const channel = discord.channels.get(id) ?? refuse("unknownChannel");
  if (!channel.server.available) refuse("outage");
  if (!channel.server.hasBot || !channel.botMay("ViewChannel")) refuse("missingAccess");
  return channel;
}

function post(call: Call, channelId: string): object {
  const { discord, uploads } = call;
  const channel = channelOf(call, channelId);
  const body = parseBody(messageBody, call.body);
  channel.admitPost();
  if (uploads.length > 0) channel.require("AttachFiles");
  if (body.embeds?.length) channel.require("EmbedLinks");
  const nonce = body.nonce?.toString();
  const earlier = nonce && body.enforce_nonce ? discord.nonces.get(nonce) : undefined;
  const message =
    earlier ?? new Message(channel, discord.bot).send(body, uploads, ["users", "roles", "everyone"]);
  if (nonce) discord.nonces.set(nonce, message);
  return { ...message.payload(), nonce: body.nonce };
}

const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: z.coerce.bigint().optional(),
  after: z.coerce.bigint().optional(),
});

/** Newest first. Without the permission Discord doesn't refuse: it answers with an empty list. */
function history(call: Call, channelId: string): object[] {
  const channel = channelOf(call, channelId);
  const { limit, before, after } = parseBody(historyQuery, Object.fromEntries(call.query));
  if (!channel.botMay("ReadMessageHistory")) return [];
  const page =
    after === undefined
      ? channel.history.filter(({ id }) => before === undefined || BigInt(id) < before).slice(-limit)
      : channel.history.filter(({ id }) => BigInt(id) > after).slice(0, limit);
  return page.reverse().map((message) => message.payload());
}

function getMessage(call: Call, channelId: string, id: string): object {
  const channel = channelOf(call, channelId);
  if (!channel.botMay("ReadMessageHistory")) refuse("missingAccess");
  return channel.find(id).payload();
}

function editMessage(call: Call, channelId: string, id: string): object {
  const message = channelOf(call, channelId).find(id);
  if (message.author !== call.discord.bot) refuse("notTheAuthor");
  message.channel.admitEdit();
  if (call.uploads.length > 0) message.channel.require("AttachFiles");
  return message.edit(parseBody(messageBody, call.body), call.uploads).payload();
}

function deleteMessage(call: Call, channelId: string, id: string): void {
  const message = channelOf(call, channelId).find(id);
  if (message.author !== call.discord.bot) message.channel.require("ManageMessages");
  message.delete();
}

function listPins(call: Call, channelId: string): object {
  const channel = channelOf(call, channelId);
  const pins = channel.botMay("ReadMessageHistory") ? channel.pins.reverse() : [];
  const items = pins
    .slice(0, 50)
    .map((pin) => ({ pinned_at: pin.createdAt.toISOString(), message: pin.payload() }));
  return { items, has_more: pins.length > items.length };
}

function setPinned(channel: Channel, id: string, pinned: boolean): void {
  channel.require("PinMessages");
  const message = channel.find(id);
  if (pinned && !message.pinned) {
    if (channel.pins.length >= MAX_PINS) refuse("tooManyPins");
    const notice = new Message(channel, channel.server.discord.bot);
    notice.type = MessageType.ChannelPinnedMessage;
    channel.add(notice);
  }
  message.pinned = pinned;
}

function acknowledge({ discord, query, body, uploads }: Call, id: string, token: string): object | undefined {
  const interaction = discord.interactions.get(token);
  if (interaction?.id !== id) refuse("unknownInteraction");
  const message = interaction.acknowledge(body, uploads);
  if (query.get("with_response") !== "true") return undefined;
  return { interaction: { id, response_message_id: message?.id }, resource: { message: message?.payload() } };
}

function webhookOf({ discord }: Call, token: string): Interaction {
  return discord.interactions.get(token) ?? refuse("unknownWebhook");
}
