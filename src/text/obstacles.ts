import { channelMention, commas, say, type Text } from "../language/text.ts";

const PERMISSION_KEYS = {
  "View Channel": "obstacles.permission.viewChannel",
  "Send Messages": "obstacles.permission.sendMessages",
  "Attach Files": "obstacles.permission.attachFiles",
  "Read Message History": "obstacles.permission.readHistory",
  "Pin Messages": "obstacles.permission.pinMessages",
  "Create Public Threads": "obstacles.permission.createThreads",
  "Send Messages in Threads": "obstacles.permission.sendInThreads",
} as const;
export type Permission = keyof typeof PERMISSION_KEYS;

/**
 * Why nothing can be posted in a channel. Only "gone" is for good: the server has no such text channel.
 * In an "outage" Discord has the server offline. A "not-installed" server has the commands without the bot.
 */
export type Closed = "gone" | "outage" | "timeout" | "not-installed";

/** What stops the bot from posting in a channel. */
export type Obstacle =
  | { code: "outage" | "timeout" }
  | { code: "gone"; channelId: string }
  | { code: "not-installed"; inviteLink: string }
  | { code: "lacks"; channelId: string; permissions: readonly Permission[] };

/** Why Discord opened no thread. */
export type ThreadRefusal = "too-many" | "refused";

/** A "managed" role is @everyone, or one that only Discord or another bot may give. */
export type RoleObstacle =
  | "gone"
  | "managed"
  | "giver-lacks-permission"
  | "above-giver"
  | "bot-lacks-permission"
  | "above-bot"
  | "giver-left"
  | "two-factor"
  | "refused";

export function permissionNames(permissions: readonly Permission[]): Text {
  return commas(...permissions.map((permission) => say(PERMISSION_KEYS[permission])));
}

/** To follow a colon. */
export function explainObstacle(obstacle: Obstacle): Text {
  switch (obstacle.code) {
    case "gone":
      return say("obstacles.gone", { channel: channelMention(obstacle.channelId) });
    case "outage":
      return say("obstacles.outage");
    case "timeout":
      return say("obstacles.timeout");
    case "not-installed":
      return say("obstacles.notInstalled", { url: obstacle.inviteLink });
    case "lacks":
      return say("obstacles.lacks", {
        permissions: permissionNames(obstacle.permissions),
        channel: channelMention(obstacle.channelId),
      });
  }
}

/** To follow a colon. `toGiver` is for the reply to whoever names the role. */
export function explainRoleObstacle(obstacle: RoleObstacle, inviteLink: string, toGiver = false): Text {
  switch (obstacle) {
    case "gone":
      return say("obstacles.role.gone");
    case "managed":
      return say("obstacles.role.managed");
    case "giver-lacks-permission":
      return say("obstacles.role.giverLacks", { toGiver });
    case "above-giver":
      return say("obstacles.role.aboveGiver", { toGiver });
    case "bot-lacks-permission":
      return say("obstacles.role.botLacks", { url: inviteLink });
    case "above-bot":
      return say("obstacles.role.aboveBot");
    case "giver-left":
      return say("obstacles.role.giverLeft");
    case "two-factor":
      return say("obstacles.role.twoFactor");
    case "refused":
      return say("obstacles.role.refused");
  }
}
