import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { RejectedPost } from "../../src/delivery/channels.ts";
import { spaced, userMention } from "../../src/language/text.ts";
import { goLive } from "../support/live.ts";

const PICTURE = { name: "a.png", data: Buffer.from("a"), description: "A" };

/** `/say` answers with `live.reply`, as does any button named `say`. */
async function setUp() {
  const run = () => live.reply;
  const handlers = {
    commands: [{ name: "say", description: "Says", run }],
    controls: [{ name: "say", opensPanel: false, run }],
  };
  const live = await goLive({ handlers });
  live.reply = { text: "Hello" };
  // An interaction comes after whatever the gateway was told before it.
  const heard = () => live.mod.run("say");
  return { ...live, live, heard, channels: live.bot.app.channels, ana: live.server.addMember("Ana") };
}

test("a silent post notifies nobody, and an edit of its text keeps its picture and buttons", async () => {
  const { channels, server, ana, discord } = await setUp();
  const { id } = server.general;
  const message = {
    text: userMention(ana.id),
    locale: "en",
    pings: [ana.id],
    files: [PICTURE],
    rows: [[{ id: "say", label: "Go" }]],
  };
  const quiet = await channels.send(id, { ...message, silent: true }, "quiet");
  const loud = await channels.send(id, message, "loud");
  await channels.editText(id, quiet, { text: ["Cancelled", userMention(ana.id)], locale: "en" });
  expect(server.general.find(quiet)).toMatchObject({
    silent: true,
    text: expect.stringContaining("Cancelled"),
    files: [{ name: "a.png", description: "A" }],
    buttons: [{ label: "Go" }],
  });
  expect(ana.notifications.map((each) => each.id)).toEqual([loud]);
  expect(discord.refusals).toEqual([]);

  await channels.remove(id, quiet);
  await channels.remove(id, quiet);
  await channels.editText(id, quiet, { text: "Gone", locale: "en" });
  expect(server.general.messages).toHaveLength(1);
});

test("a follow-up is public and pings, after a private reply or a button, and also without its picture", async () => {
  const { live, server, mod, ana } = await setUp();
  const text = spaced(userMention(ana.id), userMention(mod.id));
  const followUp = { text, pings: [ana.id], files: [PICTURE], rows: [[{ id: "say", label: "Accept" }]] };
  live.reply = {
    text,
    pings: [ana.id],
    rows: [[{ url: "https://example.com/map", label: "Map" }]],
    followUp,
  };
  const reply = await mod.run("say");
  expect(mod.link(reply, "Map")).toBe("https://example.com/map");
  const challenge = await server.general.waitForMessage(`<@${ana.id}> <@${mod.id}>`);
  expect(challenge).toMatchObject({ pinged: [ana.id], files: [{ name: "a.png" }] });

  server.uploadsLimited = true;
  await ana.press(challenge, "Accept");
  const second = await server.general.waitForMessage("couldn't send the picture");
  expect(second.buttons).toMatchObject([{ label: "Accept" }]);
  expect(ana.notifications).toEqual([challenge, second]);
});

test("a member is looked up afresh, and an outage is no departure", async () => {
  const { channels, server, mod, ana, heard, discord } = await setUp();
  const role = server.addRole("players");
  ana.roles = [role];
  ana.name = "\u3164";
  await heard();
  expect(await channels.member(server.id, mod.id)).toMatchObject({ name: "Mod", managesServer: true });
  expect(await channels.member(server.id, ana.id)).toEqual({
    name: ana.user.username,
    roleIds: expect.arrayContaining([role.id]),
    managesServer: false,
  });
  discord.faults.fail("/members/", { times: 4 });
  await expect(channels.member(server.id, ana.id)).rejects.toThrow();
  ana.leave();
  expect(await channels.member(server.id, ana.id)).toBeUndefined();
  expect(await channels.member(server.id, "../roles")).toBeUndefined();
});

describe("a role", () => {
  test("may be named only by someone who could give it, and only if the bot can", async () => {
    const { channels, server, mod, ana, heard } = await setUp();
    const at = (position, permissions = [], managed = false) =>
      server.addRole("role", permissions, { position, managed });
    const [low, middle, high, bots] = [at(2), at(7), at(11), at(1, [], true)];
    const [keeper, admin] = [at(6, ["ManageRoles"]), at(8, ["Administrator"])];
    server.makeOwner(ana);
    await heard();
    const obstacle = ({ id }, roles, giver = mod) =>
      channels.roleObstacle(server.id, id, { id: giver.id, roleIds: roles.map((role) => role.id) });
    expect(obstacle(low, [keeper])).toBe("bot-lacks-permission");

    server.allow("ManageRoles");
    server.deleteRole(middle);
    await heard();
    expect(obstacle(low, [keeper])).toBeUndefined();
    expect(obstacle(keeper, [admin])).toBeUndefined();
    expect(obstacle(admin, [], ana)).toBeUndefined();
    expect(obstacle(low, [server.managerRole])).toBe("giver-lacks-permission");
    expect(obstacle(keeper, [keeper])).toBe("above-giver");
    expect(obstacle(high, [admin])).toBe("above-giver");
    expect(obstacle(high, [], ana)).toBe("above-bot");
    expect([obstacle(bots, [admin]), obstacle(server, [admin])]).toEqual(["managed", "managed"]);
    expect(obstacle(middle, [admin])).toBe("gone");
  });

  test("is given and taken, with a permission that only its own invite link asks for", async () => {
    const { channels, server, ana } = await setUp();
    const asked = (link) =>
      BigInt(new URL(link).searchParams.get("permissions")) & PermissionFlagsBits.ManageRoles;
    expect(asked(channels.inviteLink())).toBe(0n);
    expect(asked(channels.inviteLink({ manageRoles: true }))).not.toBe(0n);
    const role = server.addRole("winner");
    const set = (held) => channels.setRole(server.id, ana.id, role.id, held);
    await expect(set(true)).rejects.toThrow(RejectedPost);
    server.allow("ManageRoles");
    await set(true);
    expect(ana.roles).toEqual([role]);
    await set(false);
    expect(ana.roles).toEqual([]);
    ana.leave();
    await set(true);
  });
});
