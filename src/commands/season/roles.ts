import { phaseOf } from "../../game/phase.ts";
import { roleMention, say, sentences, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { type Roles, setRoles } from "../../season/roster.ts";
import type { Season } from "../../store/seasons.ts";
import { explainRoleObstacle, type RoleObstacle } from "../../text/obstacles.ts";
import { describeRoles } from "../../text/posts.ts";
import { moderatedRunningView } from "../access.ts";
import { type Context, defineCommand, type OptionSpec } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const ROLE_OPTIONS = {
  role: { type: "role", description: say("roles.option.role") },
  winner: { type: "role", description: say("roles.option.winner") },
} as const satisfies Record<string, OptionSpec>;

export function roleObstacleFor({ app, request }: Context, roleId: string): RoleObstacle | undefined {
  return app.channels.roleObstacle(request.guildId, roleId, {
    id: request.user.id,
    roleIds: request.roleIds,
  });
}

export function explainWinnerRole({ app }: Context, roleId: string, obstacle: RoleObstacle): Text {
  const problem = explainRoleObstacle(obstacle, app.channels.inviteLink({ manageRoles: true }), true);
  return say("roles.cannotPass", { role: roleMention(roleId), problem });
}

/** What has gone wrong with a running season's roles since they were named, a line each. */
export function roleNotes(context: Context, season: Season): Text[] {
  if (phaseOf(season) === "over") return [];
  const { joinRoleId, winnerRoleId } = season;
  const obstacle = winnerRoleId && roleObstacleFor(context, winnerRoleId);
  // Who asks needn't be who named the role.
  const stuck = obstacle && !obstacle.includes("giver");
  const closed = joinRoleId && roleObstacleFor(context, joinRoleId) === "gone";
  return [
    ...(closed ? [say("roles.joinRoleGone")] : []),
    ...(stuck ? [spaced("⚠️", explainWinnerRole(context, winnerRoleId, obstacle))] : []),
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
  description: say("roles.command"),
  options: ROLE_OPTIONS,
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      if (options.role === undefined && options.winner === undefined)
        throw new UserError(sentences(say("roles.noneGiven"), describeRoles(view.season)));
      const season = setRoles(tx, view, chosenRoles(context, options), context.request.user);
      return { text: spaced("✅", describeRoles(season)) };
    }),
});
