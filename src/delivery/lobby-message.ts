import { MINUTE } from "../game/vocabulary.ts";
import type { Button, Message, Outgoing } from "../language/message.ts";
import { allOf, channelMention, dotted, say, styled, type Text, userMention } from "../language/text.ts";
import { type Lobby, MOST_SEATS } from "../season/quick/lobbies.ts";
import { roughSpan } from "../text/when.ts";

export const LOBBY_CONTROL = "lobby";
export const LOBBY_ACTIONS = ["join", "leave", "computer", "start"] as const;
export type LobbyAction = (typeof LOBBY_ACTIONS)[number];

/** How long a lobby stays open after its last change. Those who want slow turns gather slowly too. */
export function lobbyLife({ seconds }: Lobby): number {
  return Math.max(15 * MINUTE, seconds * 1000);
}

export function lobbyButtonId({ id }: Lobby, action: LobbyAction): string {
  return `${LOBBY_CONTROL}:${id}:${action}`;
}

export function gameTitle({ number }: Lobby): Text {
  return say("lobby.title", { number });
}

function describeTurnTime(seconds: number): Text {
  if (seconds % 3600 === 0) return say("lobby.turn.hours", { hours: seconds / 3600 });
  if (seconds > 60 && seconds % 60 === 0) return say("lobby.turn.minutes", { minutes: seconds / 60 });
  return say("lobby.turn.seconds", { seconds });
}

/** `invited` are the people of the game before, who are called to a rematch. */
export function lobbyMessage(lobby: Lobby, invited: readonly string[] = []): Outgoing {
  return { ...contentOf(lobby, invited), locale: lobby.locale };
}

function contentOf(lobby: Lobby, invited: readonly string[]): Message {
  const { phase, people, computers, level, rounds, seconds, messageId } = lobby;
  const heading = dotted(
    say("lobby.heading", { title: gameTitle(lobby) }),
    say("lobby.rounds", { rounds }),
    describeTurnTime(seconds),
  );
  if (phase === "expired" || phase === "deserted")
    return { text: [heading, say(`lobby.${phase}`)], rows: [] };

  const taken = people.length + computers;
  const players = allOf([
    ...people.map(({ id }) => userMention(id)),
    ...(computers > 0 ? [say("lobby.computers", { computers, level })] : []),
  ]);
  // A thread has the id of the message that it starts from.
  if (phase === "started")
    return {
      text: [heading, say("lobby.started", { players, thread: channelMention(messageId ?? "") })],
      rows: [],
    };
  if (phase === "starting") return { text: [heading, say("lobby.starting")], rows: [] };

  const button = (action: LobbyAction, style?: Button["style"]): Button => ({
    id: lobbyButtonId(lobby, action),
    label: say(`lobby.button.${action}`),
    style,
  });
  return {
    text: [
      heading,
      say("lobby.seated", { players, taken, seats: MOST_SEATS }),
      invited.length > 0 && say("lobby.invited", { people: allOf(invited.map(userMention)) }),
      styled("small", say("lobby.note", { odd: taken % 2 === 1, span: roughSpan(lobbyLife(lobby)) })),
    ],
    pings: [...invited],
    rows: [[button("join", "success"), button("leave"), button("computer"), button("start", "primary")]],
  };
}
