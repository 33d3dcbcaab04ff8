import { type Event, eventsOf } from "../../game/event.ts";
import { leaderboard, livingPlayers } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { plain } from "../../language/markup.ts";
import { say } from "../../language/text.ts";
import type { Box } from "../context.ts";
import { lookOf, playerPaint } from "../map/paint.ts";
import { stampSwatch } from "../map/tile.ts";
import type { Scene } from "../scene.ts";
import { type Surface, stampText } from "../surface.ts";
import { THEME } from "../theme.ts";
import { FEW_PLAYERS, gainsOf } from "./actions.ts";
import { playerWord, softGroup, standingGroups } from "./caption.ts";
import { drawGroups, type WordGroup, wordGroup, wrapGroups } from "./words.ts";

/** What stands at the head of a post's picture. */
export interface Heading {
  /** "Remix #12", or "Remixes #12–15". */
  number: string;
  /** A player alone, in large. */
  player?: PlayerId;
  /** Each starts a line. */
  facts: WordGroup[][];
}

const NUMBER = { size: 28, bold: true, color: THEME.accent };
const NAME = { size: 48, minSize: 30, bold: true };
const SWATCH = 52;
const FACT_SIZE = 28;
const LINES = { number: 40, name: 68, fact: 40 };

export function headingOf(scene: Scene, players: readonly PlayerId[], events: readonly Event[]): Heading {
  const { state, locale } = scene;
  const remixes = eventsOf(events, "published").length;
  const number = plain(
    remixes > 1
      ? say("pictures.post.remixes", { from: state.remix - remixes + 1, to: state.remix })
      : say("pictures.remix", { remix: state.remix }),
    locale,
  );
  if (players.length > FEW_PLAYERS) {
    const [joined, taken] = [eventsOf(events, "joined").length, eventsOf(events, "taken").length];
    const facts = [
      ...(joined < players.length ? [say("common.players", { count: players.length })] : []),
      ...(joined > 0 ? [say("pictures.post.crowd.joined", { count: joined })] : []),
      ...(taken > 0 ? [say("pictures.post.crowd.taken", { count: taken })] : []),
    ];
    return { number, facts: facts.map((text) => [wordGroup(text, locale, { bold: true })]) };
  }
  const gains = gainsOf(state, events);
  const standings = leaderboard(state).filter(({ id }) => players.includes(id));
  const [only] = standings;
  if (only && players.length === 1) {
    const [size, [rank]] = standingGroups(scene, only, gains.get(only.id));
    const among = Math.max(only.rank, livingPlayers(state).length);
    const place = softGroup(scene, say("pictures.post.place", { rank: rank.text, among }), rank);
    return { number, player: only.id, facts: [[size, place]] };
  }
  return {
    number,
    facts: standings.map((standing) => [
      [playerWord(scene, standing.id)],
      ...standingGroups(scene, standing),
    ]),
  };
}

/** From the top of the box down. What doesn't fit its width goes on to another line, while there is room. */
export function drawHeading(
  surface: Surface,
  scene: Scene,
  { number, player, facts }: Heading,
  box: Box,
): void {
  const { x, width } = box;
  let y = box.y;
  const nextLine = (height: number): number => {
    y += height;
    return y - height / 2;
  };
  stampText(surface, number, x, nextLine(LINES.number), { ...NUMBER, minSize: 16, maxWidth: width });
  if (player !== undefined) {
    const middle = nextLine(LINES.name);
    stampSwatch(surface, playerPaint(scene, player), x + SWATCH / 2, middle, SWATCH);
    const indent = SWATCH + 14;
    stampText(surface, lookOf(scene, player).name, x + indent, middle, { ...NAME, maxWidth: width - indent });
  }
  const most = Math.floor((box.y + box.height - y) / LINES.fact / facts.length);
  const size = player === undefined && facts[0]?.length !== 1 ? FACT_SIZE - 3 : FACT_SIZE;
  for (const fact of facts) {
    for (const line of wrapGroups(fact, { size, width, most }, () => [])) {
      drawGroups(surface, line, x, nextLine(LINES.fact), { size, width });
    }
  }
}

/** The same on one line, where the whole board needs the room. */
export function drawHeadingLine(surface: Surface, { number, facts }: Heading, box: Box): void {
  const line = [[{ ...NUMBER, text: number }], ...facts.flat()];
  drawGroups(surface, line, box.x, box.y + box.height / 2, { size: FACT_SIZE, width: box.width });
}
