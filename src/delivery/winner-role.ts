import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { seasonAt } from "../season/find.ts";
import { post } from "../season/posts.ts";
import { dueHolders, type RoleHolder, settleHolder } from "../store/role-holders.ts";
import { type Channels, type Delivery, RejectedPost, type RoleObstacle } from "./channels.ts";

const GIVER = "the moderator who named it";

/** `toGiver` is for the reply to whoever names the role. */
export function explainRoleObstacle(channels: Channels, obstacle: RoleObstacle, toGiver = false): string {
  switch (obstacle) {
    case "gone":
      return "that role no longer exists";
    case "managed":
      return "Discord lets nobody give that role by hand";
    case "giver-lacks-permission":
      return `it takes the Manage Roles permission, which ${toGiver ? "you" : GIVER} would need too`;
    case "above-giver":
      return `it must be below ${toGiver ? "your highest role" : `the highest role of ${GIVER}`}`;
    case "bot-lacks-permission":
      return `I need the Manage Roles permission for it: [allow that](<${channels.inviteLink({ manageRoles: true })}>)`;
    case "above-bot":
      return "it must be below my own role, under Server Settings → Roles";
  }
}

/** Roles move in four weeks, so the moderator who named it must still be one who could give it. */
async function whyNot(
  { channels }: Delivery,
  { guildId, roleId, giverId }: RoleHolder,
): Promise<string | undefined> {
  const giver = await channels.member(guildId, giverId);
  if (!giver) return `${GIVER} has left`;
  const obstacle = channels.roleObstacle(guildId, roleId, { id: giverId, roleIds: giver.roleIds });
  return obstacle && explainRoleObstacle(channels, obstacle);
}

/** Gives or takes a winner's role for one member. Where that can't be done, the channel is told once. */
export async function passWinnerRole(app: Delivery, guildId: string): Promise<Next> {
  const due = dueHolders(app.db, guildId);
  const [holder] = due;
  if (!holder || !isServed(app.db, guildId)) return "done";
  const { roleId, userId } = holder;
  let problem = await whyNot(app, holder);
  try {
    if (!problem) await app.channels.setRole(guildId, userId, roleId, holder.due === "give");
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    problem = "Discord refused";
  }
  transact(app, (tx) => {
    // One who should have had it is remembered, since a moderator may give it by hand.
    for (const each of problem ? due.filter((other) => other.roleId === roleId) : [holder])
      settleHolder(tx.db, each, each.due === "give");
    const season = seasonAt(tx, { guildId });
    const lines = [`⚠️ I couldn't pass on <@&${roleId}>: ${problem}. A moderator can do it by hand.`];
    if (problem && season) post(tx, season, "board", { lines });
  });
  return 0;
}
