import type { RoleObstacle } from "../../delivery/channels.ts";
import { explainRoleObstacle } from "../../delivery/winner-role.ts";
import { UserError } from "../../language/user-error.ts";
import { describeRoles, type Roles, setRoles } from "../../season/roster.ts";
import type { Season } from "../../season/view.ts";
import { moderatedRunningView } from "../access.ts";
import { type Context, defineCommand, type OptionSpec } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const ROLE_OPTIONS = {
  role: { type: "role", description: "Only members with this role may join" },
  winner: { type: "role", description: "A role that passes to the winner. It takes Manage Roles" },
} as const satisfies Record<string, OptionSpec>;

export function roleObstacleFor({ app, request }: Context, roleId: string): RoleObstacle | undefined {
  return app.channels.roleObstacle(request.guildId, roleId, {
    id: request.user.id,
    roleIds: request.roleIds,
  });
}

export function explainWinnerRole({ app }: Context, roleId: string, obstacle: RoleObstacle): string {
  return `I can't pass <@&${roleId}> to the winner: ${explainRoleObstacle(app.channels, obstacle, true)}.`;
}

/** What has gone wrong with a running season's roles since they were named, a line each. */
export function roleNotes(context: Context, { joinRoleId, winnerRoleId, endedAt }: Season): string[] {
  if (endedAt !== null) return [];
  const obstacle = winnerRoleId && roleObstacleFor(context, winnerRoleId);
  // Who asks needn't be who named the role.
  const stuck = obstacle && !obstacle.includes("giver");
  const closed = joinRoleId && roleObstacleFor(context, joinRoleId) === "gone";
  return [
    ...(closed ? ["⚠️ The role that joining takes no longer exists. Name another with `/season roles`."] : []),
    ...(stuck ? [`⚠️ ${explainWinnerRole(context, winnerRoleId, obstacle)}`] : []),
  ];
}

/** @everyone, whose id is the server's, stands for no role. */
export function chosenRoles(context: Context, { role, winner }: { role?: string; winner?: string }): Roles {
  const { guildId, user } = context.request;
  const obstacle = winner !== undefined && winner !== guildId && roleObstacleFor(context, winner);
  if (obstacle) throw new UserError(explainWinnerRole(context, winner, obstacle));
  return {
    ...(role !== undefined && { joinRoleId: role === guildId ? null : role }),
    ...(winner !== undefined && {
      winnerRoleId: winner === guildId ? null : winner,
      winnerRoleGiverId: user.id,
    }),
  };
}

export const roles = defineCommand({
  group: SEASON,
  name: "roles",
  description: "Change who may join, or the winner's role. @everyone stands for none",
  options: ROLE_OPTIONS,
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      if (options.role === undefined && options.winner === undefined)
        throw new UserError(`Give \`role\`, \`winner\` or both. ${describeRoles(view.season)}`);
      return {
        text: `✅ ${describeRoles(setRoles(tx, view, chosenRoles(context, options), context.request.user))}`,
      };
    }),
});
