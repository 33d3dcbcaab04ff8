import {
  type Guild,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes,
  type Role,
  Routes,
} from "discord.js";
import { type Members, NeedsTwoFactor, RejectedPost } from "../delivery/channels.ts";
import { plain } from "../language/markup.ts";
import { say } from "../language/text.ts";
import { ENGLISH } from "../language/wording.ts";
import type { RoleObstacle } from "../text/obstacles.ts";
import { hasCode, isDenial } from "./errors.ts";
import { toPerson } from "./request.ts";

const { UnknownGuild, UnknownMember, UnknownUser, TwoFactorAuthenticationIsRequired } = RESTJSONErrorCodes;

interface Giver {
  id: string;
  roleIds: readonly string[];
}

/** Discord's own rule: it takes Manage Roles and a higher role, or owning the server. */
function whyNot({ id, roleIds }: Giver, role: Role): "permission" | "rank" | undefined {
  const { ownerId, roles } = role.guild;
  if (id === ownerId) return undefined;
  const held = [roles.everyone, ...roleIds.flatMap((each) => roles.cache.get(each) ?? [])];
  const permissions = new PermissionsBitField(held.map((each) => each.permissions));
  if (!permissions.has(PermissionFlagsBits.ManageRoles)) return "permission";
  return held.some((each) => each.comparePositionTo(role) > 0) ? undefined : "rank";
}

function roleObstacle(role: Role | undefined, giver: Giver): RoleObstacle | undefined {
  const me = role?.guild.members.me;
  if (!role || !me) return "gone";
  if (role.managed || role.id === role.guild.id) return "managed";
  const theirs = whyNot(giver, role);
  if (theirs) return theirs === "rank" ? "above-giver" : "giver-lacks-permission";
  const mine = whyNot({ id: me.id, roleIds: [...me.roles.cache.keys()] }, role);
  return mine && (mine === "rank" ? "above-bot" : "bot-lacks-permission");
}

export function discordMembers(servedGuild: (id: string) => Guild | undefined): Members {
  return {
    async member(guildId, user, channelId) {
      const guild = servedGuild(guildId);
      if (!guild || !/^\d{1,19}$/.test(user)) return undefined;
      if (!guild.available) throw new Error(`server ${guildId} is offline`);
      try {
        const member = await guild.members.fetch({ user, force: true, cache: false });
        const channel = guild.channels.cache.get(channelId ?? "");
        return {
          name: toPerson(member.user, member).name,
          roleIds: [...member.roles.cache.keys()],
          managesServer: member.permissions.has(PermissionFlagsBits.ManageGuild),
          timeoutEndsAt: member.communicationDisabledUntilTimestamp ?? undefined,
          isShutOut: channel && !channel.permissionsFor(member)?.has(PermissionFlagsBits.ViewChannel),
        };
      } catch (error) {
        if (hasCode(error, UnknownMember, UnknownUser, UnknownGuild)) return undefined;
        throw isDenial(error) ? new RejectedPost(String(error), { cause: error }) : error;
      }
    },

    roleObstacle: (guildId, roleId, giver) =>
      roleObstacle(servedGuild(guildId)?.roles.cache.get(roleId), giver),

    async setRole(guildId, userId, roleId, held) {
      const rest = servedGuild(guildId)?.client.rest;
      if (!rest) throw new RejectedPost(`server ${guildId} isn't served`);
      const route = Routes.guildMemberRole(guildId, userId, roleId);
      try {
        await rest[held ? "put" : "delete"](route, {
          reason: plain(say("discord.winnerRoleReason"), ENGLISH),
        });
      } catch (error) {
        if (hasCode(error, UnknownMember, UnknownUser)) return;
        if (!isDenial(error)) throw error;
        const Refusal = hasCode(error, TwoFactorAuthenticationIsRequired) ? NeedsTwoFactor : RejectedPost;
        throw new Refusal(String(error), { cause: error });
      }
    },
  };
}
