import { type Event, eventsOf } from "../../game/event.ts";
import type { Powerup } from "../../game/powerups/index.ts";
import { findPlayer, type Standing } from "../../game/state.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { plain } from "../../language/markup.ts";
import { say, type Text } from "../../language/text.ts";
import { powerupLabel, powerupName } from "../../text/powerups.ts";
import { landPaint, lookOf, playerPaint } from "../map/paint.ts";
import { showsFrozen, thawTexts } from "../map/protection.ts";
import { POWERUP_LOOKS } from "../powerups.ts";
import type { Scene } from "../scene.ts";
import { MEDALS } from "../standings.ts";
import { THEME } from "../theme.ts";
import { type Actions, FEW_PLAYERS, gainsOf, involvedIn } from "./actions.ts";
import { type Word, type WordGroup, wordGroup, wrapGroups } from "./words.ts";

export function softGroup({ locale }: Scene, text: Text, named?: Word): WordGroup {
  return wordGroup(text, locale, { color: THEME.soft }, named);
}

export function playerWord(scene: Scene, id: PlayerId): Word {
  return { text: lookOf(scene, id).name, bold: true, swatch: { paint: playerPaint(scene, id) } };
}

function powerupWord({ locale }: Scene, icon: Powerup, name: Text): Word {
  return {
    text: plain(name, locale),
    bold: true,
    swatch: { paint: landPaint(POWERUP_LOOKS[icon].color, 0), icon },
  };
}

function gainWords(gain = 0): Word[] {
  if (gain === 0) return [];
  return [
    { text: gain > 0 ? `+${gain}` : `−${-gain}`, bold: true, color: gain > 0 ? THEME.good : THEME.bad },
  ];
}

/** "47 tiles +2", then "3rd". */
export function standingGroups(
  { locale }: Scene,
  { size, rank }: Standing,
  gain?: number,
): [size: WordGroup, rank: [Word]] {
  return [
    [{ text: plain(say("common.tiles", { count: size }), locale), bold: true }, ...gainWords(gain)],
    [{ text: plain(say("common.ordinal", { rank }), locale), bold: true, color: MEDALS[rank - 1] }],
  ];
}

/** One player's doings in full; a line for each of a few; or, of a crowd, who won and lost most. */
export function captionLines(
  scene: Scene,
  actions: readonly Actions[],
  events: readonly Event[],
  room: { size: number; width: number },
): WordGroup[][] {
  const wrap = (groups: readonly WordGroup[], most: number, rest = (_: number): Text => "…"): WordGroup[][] =>
    wrapGroups(groups, { ...room, most }, (left) => softGroup(scene, rest(left)));
  const [only] = actions;
  if (only && actions.length === 1) return wrap(actionGroups(scene, only, true), 2);
  if (actions.length <= FEW_PLAYERS) {
    return actions.flatMap((each) => {
      const [first = [], ...groups] = actionGroups(scene, each, false);
      return wrap([[playerWord(scene, each.player), ...first], ...groups], actions.length === 2 ? 2 : 1);
    });
  }
  const gains = gainsOf(scene.state, events);
  const joined = new Set(eventsOf(events, "joined").map(({ player }) => player));
  const weight = (id: string): number => Math.abs(gains.get(id) ?? 0);
  const named = involvedIn(scene.state, events).sort((a, b) => weight(b) - weight(a));
  const groups = named.map((id) => [
    playerWord(scene, id),
    ...(joined.has(id) ? [] : gainWords(gains.get(id))),
  ]);
  return wrap(groups, 3, (left) => say("pictures.more", { count: left }));
}

/** Something that a player did. Its words differ when it opens a line, rather than follow their name. */
type Deed = (opens: boolean) => WordGroup;

/** What a player did, the most important first. */
function actionGroups(scene: Scene, { player, events }: Actions, opensLine: boolean): WordGroup[] {
  const { locale } = scene;
  const moves = eventsOf(events, "moved").map(({ move }) => move);
  const kinds = (verb: "use" | "buy"): Powerup[] => [
    ...new Set(moves.flatMap((move) => (move.verb === verb ? move.kind : []))),
  ];
  const built = eventsOf(events, "fortified").reduce((sum, { before, defense }) => sum + defense - before, 0);
  const weakened = new Set(eventsOf(events, "damaged").map(({ owner }) => owner));
  const now = findPlayer(scene.state, player);

  const deeds: Deed[] = [];
  for (const { block } of eventsOf(events, "joined"))
    deeds.push((opens) => softGroup(scene, say("pictures.post.joined", { opens, number: block })));
  for (const kind of kinds("use")) deeds.push(() => [powerupWord(scene, kind, powerupLabel(kind))]);
  for (const out of eventsOf(events, "eliminated")) {
    const rival = playerWord(scene, out.player);
    const style = { bold: true, color: THEME.bad };
    deeds.push((opens) =>
      wordGroup(say("pictures.post.knockedOut", { opens, player: rival.text }), locale, style, rival),
    );
  }
  deeds.push(
    ...takings(
      scene,
      eventsOf(events, "taken").map(({ from }) => from),
    ),
  );
  for (const owner of weakened) {
    const rival = playerWord(scene, owner);
    deeds.push((opens) =>
      softGroup(scene, say("pictures.post.weakened", { opens, player: rival.text }), rival),
    );
  }
  if (built > 0) deeds.push((opens) => softGroup(scene, say("pictures.post.built", { opens, count: built })));
  for (const kind of kinds("buy")) {
    const bought = powerupWord(scene, kind, powerupName(kind));
    deeds.push((opens) =>
      softGroup(scene, say("pictures.post.bought", { opens, name: bought.text }), bought),
    );
  }
  if (now && showsFrozen(scene, now))
    deeds.push((opens) =>
      wordGroup(thawTexts(scene, now, opens).slice(0, 1), locale, { color: THEME.freeze }),
    );
  if (deeds.length === 0) deeds.push((opens) => softGroup(scene, say("pictures.post.passed", { opens })));
  return deeds.map((deed, index) => deed(opensLine && index === 0));
}

/** Tiles from several owners get a total, and then each owner's share. */
function takings(scene: Scene, owners: readonly (PlayerId | null)[]): Deed[] {
  const tiles = new Map<PlayerId | null, number>();
  for (const owner of owners) tiles.set(owner, (tiles.get(owner) ?? 0) + 1);
  return [...tiles]
    .sort(([a, fromA], [b, fromB]) => Number(a === null) - Number(b === null) || fromB - fromA)
    .map(
      ([owner, count], index): Deed =>
        (opens) => {
          const rival = owner === null ? undefined : playerWord(scene, owner);
          const facts = { opens, count, player: rival?.text ?? "" };
          const source = rival ? "rival" : "free";
          if (tiles.size === 1) return softGroup(scene, say(`pictures.post.took.${source}`, facts), rival);
          const share = softGroup(scene, say(`pictures.post.share.${source}`, facts), rival);
          if (index > 0) return share;
          return [
            ...softGroup(scene, say("pictures.post.took.total", { opens, count: owners.length })),
            ...share,
          ];
        },
    );
}
