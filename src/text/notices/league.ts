import { bold, dotted, say, spaced, type Text } from "../../language/text.ts";
import { type Cast, mention } from "./cast.ts";

interface LeagueRow {
  id: string;
  rank: number;
  points: number;
  /** In the season that has just ended, which brought `gained` of the points. */
  played: boolean;
  gained: number;
  /** Places, or fewer than none for a fall. */
  climbed: number;
}

export interface LeagueNotice {
  code: "league.moved";
  seasons: number;
  top: readonly LeagueRow[];
  climber?: LeagueRow;
}

export function wordLeague({ seasons, top, climber }: LeagueNotice, cast: Cast): Text[] {
  const line = ({ id, rank, points, played, gained, climbed }: LeagueRow): Text =>
    dotted(
      spaced(say("common.ordinal", { rank }), played ? bold(cast.names(id)) : mention(id, cast)),
      seasons > 1 && gained > 0 ? say("league.gained", { points, gained }) : say("league.points", { points }),
      climbed > 0 && say("league.up", { places: climbed }),
      climbed < 0 && say("league.down", { places: -climbed }),
    );
  return ["", say("league.heading", { seasons }), ...top.map(line), ...(climber ? [line(climber)] : [])];
}
