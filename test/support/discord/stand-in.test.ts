import { once } from "node:events";
import {
  Client,
  GatewayIntentBits,
  MessageFlags,
  PermissionFlagsBits,
  Routes,
  type TextChannel,
} from "discord.js";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { NoAnswer } from "./interaction.ts";
import type { Member } from "./member.ts";
import type { Server } from "./server.ts";
import { StandIn } from "./stand-in.ts";
import { waitFor } from "./wait.ts";

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
const command = (name, options = [], more = {}) => ({ name, description: name, options, ...more });
const button = (id, label = id) => ({ type: 2, style: 1, custom_id: id, label });
const menu = (values) => ({
  type: 3,
  custom_id: "menu",
  options: values.map((value) => ({ label: `Pick ${value}`, value })),
});
const row = (...components) => ({ type: 1, components });
const file = (name, text = name) => ({ name, attachment: Buffer.from(text) });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const PRIVATE = { flags: MessageFlags.Ephemeral };

const COMMANDS = [
  command("ping", [option(4, "count", { autocomplete: true, max_value: 9 })]),
  command(
    "season",
    [
      option(1, "start", {
        options: [
          option(3, "name", { required: true }),
          option(6, "who"),
          option(7, "where"),
          option(8, "role"),
          option(11, "file"),
        ],
      }),
    ],
    { default_member_permissions: String(PermissionFlagsBits.ManageGuild) },
  ),
];

let discord: StandIn;
let server: Server;
let ana: Member;
let client: Client;
let channel: TextChannel;
let handle: (interaction) => Promise<unknown>;
let errors: number[];

function logIn() {
  return discord.waitForLogin(async () => {
    client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: "auto",
      rest: { api: discord.apiUrl },
    });
    client.on("interactionCreate", (interaction) =>
      handle(interaction).catch((error) => errors.push(error.code)),
    );
    await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
    await client.application.commands.set(COMMANDS);
    channel = client.channels.cache.get(server.general.id);
  });
}

const post = (body) => client.rest.post(Routes.channelMessages(channel.id), { body });
const refusedWith = (code, promise) => expect(promise).rejects.toMatchObject({ code });
const texts = () => server.general.messages.map((message) => message.text);

beforeEach(async () => {
  discord = await StandIn.start({ ackDeadlineMs: 60_000 });
  server = discord.addServer();
  ana = server.addMember("Ana", { manager: true });
  errors = [];
  handle = (interaction) => interaction.reply("pong");
  await logIn();
});

afterEach(async () => {
  await client.destroy();
  await discord.close();
});

describe("logging in", () => {
  test("a wrong token gets 401 from REST and 4004 from the gateway", async () => {
    await refusedWith(
      "TokenInvalid",
      new Client({ intents: [], rest: { api: discord.apiUrl } }).login("wrong"),
    );
    const socket = new WebSocket(discord.gateway.url);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
    await once(socket, "close");
    expect(discord.refusals.map(({ code }) => code)).toEqual([401, 4004]);
  });

  test("a restarted bot finds thousands of servers on several shards, one of them down", async () => {
    await client.destroy();
    const last = many(2600, () => discord.addServer()).at(-1);
    discord.servers[5].startOutage();
    await logIn();
    expect([client.guilds.cache.size, client.ws.shards.size]).toEqual([2601, 3]);
    expect((await last.addMember("Bo").run("ping")).text).toBe("pong");
  });

  test("servers come, go down, recover and go", async () => {
    const other = discord.addServer();
    await once(client, "guildCreate");
    const there = client.channels.cache.get(other.general.id);
    other.startOutage();
    await once(client, "guildUnavailable");
    await expect(there.send("hello")).rejects.toMatchObject({ status: 503 });
    other.endOutage();
    await once(client, "guildAvailable");
    other.removeBot();
    await once(client, "guildDelete");
    await refusedWith(50001, there.send("hello"));
  });

  test("a dropped gateway resumes and replays what was missed", async () => {
    discord.gateway.drop();
    expect((await ana.run("ping")).text).toBe("pong");
    expect(discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });
});

describe("commands", () => {
  test("options arrive typed and resolved", async () => {
    const role = server.addRole("mods");
    ana.roles = [role];
    handle = async (interaction) => {
      const { options, member, memberPermissions, attachmentSizeLimit } = interaction;
      await interaction.deferReply(PRIVATE);
      const upload = await (await fetch(options.getAttachment("file").url)).text();
      const names = [
        options.getMember("who").displayName,
        options.getChannel("where").name,
        options.getRole("role").name,
      ];
      const access = [
        member.roles.cache.has(role.id),
        memberPermissions.has("ManageGuild"),
        attachmentSizeLimit,
      ];
      await interaction.editReply(
        [options.getSubcommand(), options.getString("name"), ...names, upload, ...access].join(" "),
      );
    };
    const options = {
      name: "Winter",
      who: ana,
      where: server.general,
      role,
      file: { name: "a.txt", data: "bytes" },
    };
    const reply = await ana.run("season start", options);
    expect(reply).toMatchObject({
      text: "start Winter Ana general mods bytes true true 20971520",
      ephemeral: true,
    });
    expect(discord.ackTimes).toEqual([reply.ackMs]);
    expect(ana.id).toMatch(/^\d{19}$/);
    expect([texts(), discord.refusals]).toEqual([[], []]);
  });

  test("what a user couldn't send fails the test", async () => {
    await expect(ana.run("pong")).rejects.toThrow("there is no pong");
    await expect(ana.run("season")).rejects.toThrow("needs a subcommand");
    await expect(ana.run("season start")).rejects.toThrow("name is required");
    await expect(ana.run("ping", { count: 10 })).rejects.toThrow("count doesn't take 10");
    await expect(ana.run("season start", { name: "x", role: ana })).rejects.toThrow("role doesn't take Ana");
    await expect(server.addMember("Bo").run("season start", { name: "x" })).rejects.toThrow("hides");
  });

  test("autocomplete gives at most 25 choices", async () => {
    handle = async (interaction) => {
      const choices = (count) =>
        many(count, (value) => ({ name: interaction.options.getFocused(), value: +value }));
      await interaction.respond(choices(26)).catch(() => interaction.respond(choices(1)));
    };
    expect((await ana.autocomplete("ping", "count", "1x")).choices).toEqual([{ name: "1x", value: 0 }]);
    expect(discord.refusals).toMatchObject([{ code: 50035 }]);
  });

  test.each([
    ["a capital letter", command("Ping")],
    ["a long description", command("a", [], { description: "x".repeat(101) })],
    [
      "26 options",
      command(
        "a",
        many(26, (name) => option(3, name)),
      ),
    ],
    ["required after optional", command("a", [option(3, "b"), option(3, "c", { required: true })])],
    ["a repeated option", command("a", [option(3, "b"), option(3, "b")])],
    [
      "choices with autocomplete",
      command("a", [option(3, "b", { autocomplete: true, choices: [{ name: "c", value: "c" }] })]),
    ],
    ["a subcommand in a subcommand", command("a", [option(1, "b", { options: [option(1, "c")] })])],
    [
      "over 8000 characters",
      command(
        "a",
        many(4, (name) =>
          option(3, name, { choices: many(25, (value) => ({ name: "x".repeat(90), value })) }),
        ),
      ),
    ],
  ])("a definition with %s is refused", (_, definition) =>
    refusedWith(50035, client.rest.put(Routes.applicationCommands(discord.bot.id), { body: [definition] })),
  );
});

describe("answers", () => {
  test("buttons and menus edit their message, and an old reply can still be pressed", async () => {
    handle = (interaction) =>
      interaction.reply({ content: "panel", components: [row(button("go:1", "Go")), row(menu(["a", "b"]))] });
    const panel = await ana.run("ping");
    handle = async (interaction) => {
      await interaction.deferUpdate();
      await interaction.editReply({
        content: `${interaction.customId} ${interaction.values ?? ""}`,
        components: [],
      });
    };
    expect((await ana.pick(panel, "Pick b")).text).toBe("menu b");
    expect((await ana.press(panel, "Go")).text).toBe("go:1");
    expect((await ana.pressId(panel, "forged")).text).toBe("forged");
    expect(texts()).toEqual(["forged"]);
    await expect(ana.press(panel.message, "Go")).rejects.toThrow("No button Go");
  });

  test.each([false, true])(
    "a follow-up to a public defer is private only after a delete (%s)",
    async (deletes) => {
      handle = async (interaction) => {
        await interaction.deferReply();
        if (deletes) await interaction.deleteReply();
        await interaction.followUp({ content: "no", ...PRIVATE });
      };
      expect(await ana.run("ping")).toMatchObject({ text: "no", ephemeral: deletes });
      expect(texts()).toEqual(deletes ? [] : ["no"]);
    },
  );

  test("an ephemeral message is out of the channel routes' reach", async () => {
    handle = (interaction) => interaction.reply({ content: "secret", withResponse: true, ...PRIVATE });
    const { message } = await ana.run("ping");
    await refusedWith(10008, channel.messages.edit(message.id, "changed"));
    expect(errors).toEqual([]);
  });

  test("an interaction delivered twice takes one first response", async () => {
    await ana.run("ping", {}, { twice: true });
    await waitFor(() => errors.length);
    expect([errors, texts()]).toEqual([[40060], ["pong"]]);
  });

  test.each([
    ["at once", 10062],
    ["after acknowledging", 50027],
  ])("an interaction that expires %s gets %i", async (expire, code) => {
    handle = (interaction) => interaction.deferReply().then(() => interaction.editReply("late"));
    await expect(ana.run("ping", {}, { expire })).rejects.toThrow(NoAnswer);
    expect(await waitFor(() => errors[0])).toBe(code);
  });

  test("a first response after the deadline is refused", async () => {
    discord.ackDeadlineMs = 20;
    discord.faults.delay("/callback", 40);
    await expect(ana.run("ping")).rejects.toThrow(NoAnswer);
    expect(await waitFor(() => errors[0])).toBe(10062);
  });
});

describe("messages", () => {
  test.each([
    ["nothing in it", { content: " " }, 50006],
    ["2001 characters", { content: "x".repeat(2001) }, 50035],
    ["six rows", { components: many(6, (id) => row(button(id))) }, 50035],
    ["six buttons in a row", { components: [row(...many(6, button))] }, 50035],
    ["a repeated custom id", { components: [row(button("a")), row(button("a"))] }, 50035],
    ["a long custom id", { components: [row(button("x".repeat(101), "a"))] }, 50035],
    ["a made-up emoji", { components: [row({ ...button("a"), emoji: { name: "★" } })] }, 50035],
    ["an empty menu", { components: [row(menu([]))] }, 50035],
    ["a repeated menu value", { components: [row(menu(["a", "a"]))] }, 50035],
    ["a menu beside a button", { components: [row(menu(["a"]), button("b"))] }, 50035],
    ["long embeds", { embeds: many(2, () => ({ description: "x".repeat(3001) })) }, 50035],
    ["a picture that isn't attached", { embeds: [{ image: { url: "attachment://a.png" } }] }, 50035],
    [
      "users both parsed and listed",
      { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } },
      50035,
    ],
    ["a long nonce", { content: "a", nonce: "x".repeat(26) }, 50035],
  ])("a message with %s is refused", async (_, body, code) => {
    await refusedWith(code, post(body));
    expect([texts(), discord.refusals]).toMatchObject([[], [{ code }]]);
  });

  test("files are limited in number and size", async () => {
    server.uploadLimit = 5;
    await refusedWith(30015, channel.send({ files: many(11, file) }));
    await refusedWith(40005, channel.send({ files: [file("a.png", "123456")] }));
  });

  test("an edit keeps, replaces or removes files", async () => {
    const sent = await channel.send({ content: "a", files: [{ ...file("a.png"), description: "alt" }] });
    const [stored] = server.general.messages;
    await sent.edit("b");
    expect(stored.files).toMatchObject([{ name: "a.png", description: "alt", data: Buffer.from("a.png") }]);
    await sent.edit({ files: [file("b.png")] });
    expect(stored.files).toMatchObject([{ name: "b.png" }]);
    await sent.edit({ attachments: [] });
    expect(stored).toMatchObject({ text: "b", files: [] });
  });

  test("everyone mentioned is pinged, unless allowed_mentions says otherwise", async () => {
    const [bo, role] = [server.addMember("Bo"), server.addRole("mods")];
    const content = `<@${ana.id}> <@${bo.id}> <@&${role.id}> @everyone`;
    await channel.send(content);
    await channel.send({ content, allowedMentions: { users: [bo.id] } });
    await (await channel.send("quiet")).edit(content);
    const pinged = server.general.messages.map((message) => message.pinged);
    expect(pinged).toEqual([[ana.id, bo.id, role.id, "everyone"], [bo.id], []]);
  });

  test("an enforced nonce posts once, until it is forgotten", async () => {
    const send = (content) => channel.send({ content, nonce: "n", enforceNonce: true });
    await send("first");
    await send("second");
    discord.forgetNonces();
    await send("third");
    expect(texts()).toEqual(["first", "third"]);
  });

  test("history is newest first, has no nonces, and is empty without the permission", async () => {
    await post({ content: "a", nonce: "n" });
    ana.say("b");
    const read = () => client.rest.get(Routes.channelMessages(channel.id));
    expect((await read()).map(({ content, nonce }) => [content, nonce])).toEqual([
      ["b", undefined],
      ["a", undefined],
    ]);
    server.general.deny("ReadMessageHistory");
    expect(await read()).toEqual([]);
  });

  test("a message is pinned, fetched and deleted", async () => {
    const sent = await channel.send("board");
    await sent.pin();
    expect([server.general.pins, texts()]).toMatchObject([[{ id: sent.id }], ["board"]]);
    expect((await channel.messages.fetchPins()).items).toHaveLength(1);
    expect((await sent.fetch()).pinned).toBe(true);
    await sent.delete();
    await refusedWith(10008, sent.edit("gone"));
  });

  test.each([
    ["ViewChannel", 50001],
    ["SendMessages", 50013],
    ["AttachFiles", 50013],
    ["PinMessages", 50013],
  ])("%s is taken away and given back, in a channel or the whole server", async (permission, code) => {
    const act = async () => (await channel.send({ files: [file("a.png")] })).pin();
    const cached = () => channel.permissionsFor(client.user).has(permission);
    for (const place of [server.general, server]) {
      place.deny(permission);
      await waitFor(() => !cached());
      await refusedWith(code, act());
      place.allow(permission);
      await waitFor(cached);
      await act();
    }
  });

  test("a deleted channel leaves the cache and takes no posts", async () => {
    server.general.delete();
    await once(client, "channelDelete");
    await refusedWith(10003, post({ content: "a" }));
  });
});

describe("notifications", () => {
  test("a silent post and an edit notify nobody, and a follow-up does", async () => {
    const content = `<@${ana.id}>`;
    await channel.send({ content, flags: MessageFlags.SuppressNotifications });
    handle = async (interaction) => {
      await interaction.deferReply(PRIVATE);
      await interaction.editReply({
        content,
        components: [row({ type: 2, style: 5, label: "Map", url: discord.apiUrl })],
      });
      await interaction.followUp(`${content}, your turn`);
    };
    expect(ana.link(await ana.run("ping"), "Map")).toBe(discord.apiUrl);
    const followUp = await server.general.waitForMessage("your turn");
    expect(server.general.messages.map(({ silent }) => silent)).toEqual([true, false]);
    expect(ana.notifications).toEqual([followUp]);
  });
});

describe("members", () => {
  test("a role is given only with Manage Roles, from above it, to a member", async () => {
    const [low, high] = [server.addRole("low"), server.addRole("high", [], { position: 11 })];
    const route = (role) => Routes.guildMemberRole(server.id, ana.id, role.id);
    await refusedWith(50013, client.rest.put(route(low)));
    server.allow("ManageRoles");
    await refusedWith(50013, client.rest.put(route(high)));
    await client.rest.put(route(low));
    expect((await client.rest.get(Routes.guildMember(server.id, ana.id))).roles).toContain(low.id);
    await client.rest.delete(route(low));
    expect(ana.roles).toEqual([]);
    ana.leave();
    await refusedWith(10007, client.rest.put(route(low)));
  });

  test("a bot in timeout can't post, and limited uploads refuse only files", async () => {
    server.timeOutBot(60_000);
    await refusedWith(50013, channel.send("a"));
    server.timeOutBot(0);
    server.uploadsLimited = true;
    await refusedWith(400001, channel.send({ files: [file("a.png")] }));
    await channel.send("b");
  });
});

describe("the network", () => {
  const postDirectly = (signal = undefined, content = "a") =>
    fetch(`${discord.apiUrl}/v10/channels/${channel.id}/messages`, {
      method: "POST",
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify({ content }),
      signal,
    });

  test("a channel takes five posts in its window, and says so in the headers", async () => {
    discord.network.conditions.channelWindowMs = 600_000;
    const answers = [];
    for (let post = 0; post < 6; post++) answers.push(await postDirectly());
    expect(answers.map(({ headers }) => headers.get("x-ratelimit-remaining")).join("")).toBe("432100");
    expect([answers[5].status, texts().length]).toEqual([429, 5]);
    expect(Number(answers[5].headers.get("retry-after"))).toBeGreaterThan(0);
  });

  test("the global limit spares interactions", async () => {
    discord.network.exhaust(600_000);
    expect((await postDirectly()).headers.get("x-ratelimit-global")).toBe("true");
    expect((await ana.run("ping")).text).toBe("pong");
    expect(discord.network.exceeded).toMatchObject([{ global: true }]);
  });

  test("a request takes the time of its size and the latency, and one that is cut short does nothing", async () => {
    Object.assign(discord.network.conditions, { uplinkBitsPerSecond: 8000, latencyMs: 100 });
    await expect(postDirectly(AbortSignal.timeout(50), "x".repeat(1_000_000))).rejects.toThrow();
    const began = performance.now();
    await postDirectly(undefined, "y".repeat(100));
    expect(performance.now() - began).toBeGreaterThan(140);
    expect([texts().length, discord.refusals]).toEqual([1, []]);
  });

  test("optional fields come and go", () => {
    discord.network.conditions.omitOptional = true;
    expect(new Set(many(20, () => "unavailable" in server.payload())).size).toBe(2);
  });
});

describe("faults", () => {
  test("discord.js resends after a 429 and after three 500s, but not four", async () => {
    discord.faults.rateLimit(server.general.postRoute);
    discord.faults.fail(server.general.postRoute, { times: 3 });
    await channel.send("a");
    discord.faults.fail(server.general.postRoute, { times: 4 });
    await expect(channel.send("b")).rejects.toMatchObject({ status: 500 });
    expect([texts(), discord.refusals]).toEqual([["a"], []]);
  });

  test("a connection dropped after the post leaves it posted, and twice after a reset", async () => {
    discord.faults.dropAfterAccepting(server.general.postRoute);
    await expect(channel.send("a")).rejects.toThrow();
    discord.faults.dropAfterAccepting(server.general.postRoute, { reset: true });
    await channel.send("b");
    expect(texts()).toEqual(["a", "b", "b"]);
  });

  test.each([false, true])("a held request waits to be let go (accepted: %s)", async (accepted) => {
    const hold = discord.faults.hold(server.general.postRoute, { accepted });
    const sending = channel.send("a");
    await hold.waitForHits();
    expect(texts()).toEqual(accepted ? ["a"] : []);
    hold.end();
    expect((await server.general.waitForMessage("a")).id).toBe((await sending).id);
  });
});
