import { phaseOf } from "../../game/phase.ts";
import { roleMention, say, sentences, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { type Roles, setRoles } from "../../season/roster.ts";
import type { Season } from "../../store/seasons.ts";
import { explainRoleObstacle, type RoleObstacle } from "../../text/obstacles.ts";
import { describeModerators, describeRoles } from "../../text/posts.ts";
import { checkModerator, moderatedRunningView } from "../access.ts";
import { type Context, defineCommand, type OptionSpec } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { SEASON } from "./moderator.ts";

export const ROLE_OPTIONS = {
  role: { type: "role", description: say("roles.option.role") },
  winner: { type: "role", description: say("roles.option.winner") },
  grant: { type: "role", description: say("roles.option.grant") },
  moderators: { type: "role", description: say("start.option.moderators") },
} as const satisfies Record<string, OptionSpec>;

/** The roles that the bot hands out, by their options. */
export const GIVEN_ROLES = [
  { option: "winner", column: "winnerRoleId" },
  { option: "grant", column: "grantRoleId" },
] as const;
type GivenRole = (typeof GIVEN_ROLES)[number]["option"];

export function roleObstacleFor({ app, request }: Context, roleId: string): RoleObstacle | undefined {
  return app.channels.roleObstacle(request.guildId, roleId, {
    id: request.user.id,
    roleIds: request.roleIds,
  });
}

export function explainGivenRole(
  { app }: Context,
  option: GivenRole,
  roleId: string,
  obstacle: RoleObstacle,
): Text {
  const problem = explainRoleObstacle(obstacle, app.channels.inviteLink({ manageRoles: true }), true);
  return say(`roles.cannotGive.${option}`, { role: roleMention(roleId), problem });
}

/** What has gone wrong with a running season's roles since they were named, a line each. */
export function roleNotes(context: Context, season: Season): Text[] {
  if (phaseOf(season) === "over") return [];
  const closed = season.joinRoleId && roleObstacleFor(context, season.joinRoleId) === "gone";
  const stuck = GIVEN_ROLES.flatMap(({ option, column }) => {
    const roleId = season[column];
    const obstacle = roleId && roleObstacleFor(context, roleId);
    // Who asks needn't be who named the role.
    return obstacle && !obstacle.includes("giver")
      ? spaced("⚠️", explainGivenRole(context, option, roleId, obstacle))
      : [];
  });
  return [...(closed ? [say("roles.joinRoleGone")] : []), ...stuck];
}

/** @everyone, whose id is the server's, stands for no role. `present` are those of a season that has some. */
export function chosenRoles(
  context: Context,
  options: Partial<Record<keyof typeof ROLE_OPTIONS, string>>,
  present: Roles = {},
): Roles {
  const { guildId, user } = context.request;
  const stored = (roleId: string): string | null => (roleId === guildId ? null : roleId);
  for (const { option } of GIVEN_ROLES) {
    const roleId = stored(options[option] ?? guildId);
    const obstacle = roleId && roleObstacleFor(context, roleId);
    if (obstacle) throw new UserError(explainGivenRole(context, option, roleId, obstacle));
  }
  const { role, winner, grant, moderators } = options;
  const chosen = {
    ...(role !== undefined && { joinRoleId: stored(role) }),
    ...(winner !== undefined && { winnerRoleId: stored(winner), winnerRoleGiverId: user.id }),
    ...(grant !== undefined && { grantRoleId: stored(grant), grantRoleGiverId: user.id }),
    ...(moderators !== undefined && { moderatorRoleId: stored(moderators) }),
  };
  const { grantRoleId, joinRoleId, winnerRoleId, moderatorRoleId } = { ...present, ...chosen };
  if (grantRoleId && [joinRoleId, winnerRoleId, moderatorRoleId].includes(grantRoleId))
    throw new UserError(say("roles.grantShared", { role: roleMention(grantRoleId) }));
  return chosen;
}

/** Discord hides `/season` from the role until it is allowed there too. */
export function allowRoleNotes({ request }: Context, moderators: string | undefined): Text[] {
  return moderators && moderators !== request.guildId
    ? [say("start.allowRole", { role: roleMention(moderators) })]
    : [];
}

export const roles = defineCommand({
  group: SEASON,
  name: "roles",
  description: say("roles.command"),
  options: ROLE_OPTIONS,
  run: (context, options) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      if (Object.values(options).every((given) => given === undefined))
        throw new UserError(sentences(say("roles.noneGiven"), describeRoles(view.season)));
      // Or a role's members could hand their say to others, and take it from each other.
      if (options.moderators !== undefined) checkModerator(context, undefined);
      const season = setRoles(tx, view, chosenRoles(context, options, view.season), context.request.user);
      return {
        text: [
          spaced("✅", sentences(describeRoles(season), describeModerators(season))),
          allowRoleNotes(context, options.moderators),
        ],
      };
    }),
});
