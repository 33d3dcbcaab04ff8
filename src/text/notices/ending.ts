import { allOf, roleMention, say, sentences, type Text } from "../../language/text.ts";
import { explainRoleObstacle, type RoleObstacle } from "../obstacles.ts";
import { describeResultOf, type Placing, placingLine } from "../standings.ts";
import { type Award, awardLine } from "../stories.ts";
import { type Cast, mention } from "./cast.ts";

export type EndingNotice =
  /** `top` has every winner, and at least the first two. */
  | { code: "ending.result"; title: string; top: readonly Placing[]; remixes: number }
  | { code: "ending.unplayed"; title: string }
  | { code: "ending.podium"; placed: readonly Placing[] }
  | { code: "ending.role"; roleId: string; holders: readonly string[] }
  | { code: "ending.roleStuck"; roleId: string; obstacle: RoleObstacle; inviteLink: string }
  | { code: "ending.award"; award: Award }
  | { code: "ending.awards"; awards: readonly Award[] }
  | { code: "ending.timelapse" | "ending.replay"; title: string };

export function wordEnding(notice: EndingNotice, cast: Cast): Text[] {
  const { names } = cast;
  switch (notice.code) {
    case "ending.result": {
      const { title, top, remixes } = notice;
      return [sentences(say("notices.ending.over", { title }), describeResultOf(top, remixes, names))];
    }
    case "ending.unplayed":
      return [
        sentences(say("notices.ending.over", { title: notice.title }), say("standings.result.unplayed")),
      ];
    case "ending.podium":
      return notice.placed.map((placing) => placingLine(placing, mention(placing.id, cast)));
    case "ending.role": {
      const holders = allOf(notice.holders.map(names));
      return [say("notices.ending.role", { role: roleMention(notice.roleId), holders })];
    }
    case "ending.roleStuck": {
      const why = explainRoleObstacle(notice.obstacle, notice.inviteLink);
      return [say("notices.ending.roleStuck", { role: roleMention(notice.roleId), why })];
    }
    case "ending.award":
      return [awardLine(notice.award, names)];
    case "ending.awards":
      return notice.awards.length > 0 ? ["", ...notice.awards.map((award) => awardLine(award, names))] : [];
    case "ending.timelapse":
      return [say("notices.ending.timelapse", { title: notice.title })];
    case "ending.replay":
      return [say("notices.ending.replay", { title: notice.title })];
  }
}
