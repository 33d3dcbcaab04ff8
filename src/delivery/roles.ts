import type { Next } from "../runtime/keyed-queue.ts";
import { isServed } from "../runtime/servers.ts";
import { transact } from "../runtime/transaction.ts";
import { seasonAt } from "../season/find.ts";
import { post } from "../season/posts.ts";
import { dueHolders, type RoleHolder, settleHolder } from "../store/role-holders.ts";
import { hasOccasion, noteOccasion } from "../store/seasons.ts";
import type { RoleObstacle } from "../text/obstacles.ts";
import { type Delivery, NeedsTwoFactor, RejectedPost } from "./channels.ts";

/** Roles move in four weeks, so the moderator who named it must still be one who could give it. */
async function whyNot(
  { channels }: Delivery,
  { guildId, roleId, giverId }: RoleHolder,
): Promise<RoleObstacle | undefined> {
  const giver = await channels.member(guildId, giverId);
  if (!giver) return "giver-left";
  return channels.roleObstacle(guildId, roleId, { id: giverId, roleIds: giver.roleIds });
}

/** Gives or takes the winner's role or the players' for one member. Where that can't be done, the channel is told once. */
export async function passRoles(app: Delivery, guildId: string): Promise<Next> {
  const due = dueHolders(app.db, guildId);
  const [holder] = due;
  if (!holder || !isServed(app.db, guildId)) return "done";
  const { roleId, userId } = holder;
  let obstacle: RoleObstacle | undefined;
  try {
    obstacle = await whyNot(app, holder);
    if (!obstacle) await app.channels.setRole(guildId, userId, roleId, holder.due === "give");
  } catch (err) {
    if (!(err instanceof RejectedPost)) throw err;
    app.log.warn({ err, guildId, roleId }, "Discord refused to give or take a role");
    obstacle = err instanceof NeedsTwoFactor ? "two-factor" : "refused";
  }
  transact(app, (tx) => {
    // One who should have had it is remembered, since a moderator may give it by hand.
    for (const each of obstacle ? due.filter((other) => other.roleId === roleId) : [holder])
      settleHolder(tx.db, each, each.due === "give");
    const season = seasonAt(tx, { guildId });
    if (!obstacle || !season) return;
    if (roleId === season.grantRoleId) {
      // Or each sign-up would bring the same warning.
      const occasion = `role ${roleId} ${holder.due} ${obstacle}`;
      if (hasOccasion(tx.db, season.id, occasion)) return;
      noteOccasion(tx.db, season.id, occasion, tx.now());
    }
    const inviteLink = app.channels.inviteLink({ manageRoles: true });
    post(tx, season, "board", { notices: [{ code: "ending.roleStuck", roleId, obstacle, inviteLink }] });
  });
  return 0;
}
