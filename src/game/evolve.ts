import { blockCells, changeTiles, growBoard, landOf, layBoard, type Tile, tileAt } from "./board.ts";
import type { Cell } from "./cell.ts";
import type { Event } from "./event.ts";
import { findPlayer, NEW_PLAYER, type Player, type State } from "./state.ts";
import type { PlayerId } from "./vocabulary.ts";

const THAWED = { frozenThrough: null, frozenUntil: null };

/** Folds events into a state. It judges nothing, so a later fix to a rule can't break a stored season. */
export function evolve(state: State, events: readonly Event[]): State {
  return events.reduce(apply, state);
}

function apply(state: State, event: Event): State {
  switch (event.type) {
    case "joined": {
      const entered = findPlayer(state, event.player) ? state : addPlayer(state, event.player);
      const reset = setPlayer(entered, event.player, { points: event.points ?? 0 });
      return transfer(reset, blockCells(state.board, event.block), event.player, { sealed: false });
    }
    case "round":
      return { ...state, round: { number: event.number, waiting: event.order } };
    case "began": {
      const { fullAt, burstRemixes } = event;
      return setPlayer(state, event.player, { fullAt, burstRemixes, ...THAWED });
    }
    case "published": {
      const remix = state.remix + 1;
      const players = state.players.map((player) =>
        (player.frozenThrough !== null && player.frozenThrough <= remix) ||
        (player.frozenUntil !== null && player.frozenUntil <= event.at)
          ? { ...player, ...THAWED }
          : player,
      );
      const latest = { player: event.player, at: event.at, join: event.join };
      return leaveRound({ ...state, remix, players, latest }, event.player);
    }
    case "taken":
      return transfer(state, [event.cell], event.player, { defense: 0, powerup: null });
    case "damaged":
    case "fortified":
      return setTiles(state, [event.cell], { defense: event.defense });
    case "scored": {
      const points = (findPlayer(state, event.player)?.points ?? 0) + event.change;
      return setPlayer(state, event.player, { points });
    }
    case "bought":
    case "stolen":
    case "placed":
      return setTiles(state, [event.cell], { powerup: event.kind });
    case "spent":
    case "erased":
      return setTiles(state, [event.cell], { powerup: null });
    case "relocated":
      return setTiles(state, [event.to], { powerup: event.kind });
    case "froze":
      return setPlayer(state, event.player, { frozenThrough: event.through });
    case "frozeUntil":
      return setPlayer(state, event.player, { frozenUntil: event.until });
    case "reloading":
      return setPlayer(state, event.player, { reloadUntil: event.until });
    case "burst":
      return setPlayer(state, event.player, { burstRemixes: event.burstRemixes });
    case "truce": {
      const { player, partner, until } = event;
      const signed = setPlayer(state, player, { truce: { partner, until } });
      return setPlayer(signed, partner, { truce: { partner: player, until } });
    }
    case "calmed":
      return endTruces(state, () => true);
    case "eliminated":
      return goOut(state, event.player);
    case "left": {
      const freed = transfer(state, landOf(state.board, event.player), null, { defense: 0 });
      return goOut(setPlayer(freed, event.player, { left: true, kicked: event.kicked }), event.player);
    }
    case "grew":
      return { ...state, board: growBoard(state.board, event.growth) };
    case "opened": {
      const cells = ([] as Cell[]).concat(...event.blocks.map((block) => blockCells(state.board, block)));
      return setTiles(state, cells, { sealed: false });
    }
    case "ruled":
      return { ...state, settings: { ...state.settings, [event.name]: event.value } };
    case "laid":
      return { ...state, board: layBoard(event) };
    case "assigned":
      return assign(state, event);
    case "ended":
      return { ...state, over: true };
    case "moved":
    case "voided":
      return state;
  }
}

function goOut(state: State, id: PlayerId): State {
  const unbound = endTruces(state, (player) => player.id === id || player.truce?.partner === id);
  return leaveRound(setPlayer(unbound, id, { ...THAWED, burstRemixes: 0 }), id);
}

function endTruces(state: State, ends: (player: Player) => boolean): State {
  const players = state.players.map((player) =>
    player.truce && ends(player) ? { ...player, truce: null } : player,
  );
  return { ...state, players };
}

function leaveRound(state: State, id: PlayerId): State {
  const { number, waiting } = state.round;
  if (!waiting.includes(id)) return state;
  return { ...state, round: { number, waiting: waiting.filter((each) => each !== id) } };
}

function addPlayer(state: State, id: PlayerId): State {
  return { ...state, players: [...state.players, { id, ...NEW_PLAYER }] };
}

function setPlayer(state: State, id: PlayerId, change: Partial<Player>): State {
  const players = state.players.map((player) => (player.id === id ? { ...player, ...change } : player));
  return { ...state, players };
}

function setTiles(state: State, cells: readonly Cell[], change: Partial<Tile>): State {
  return { ...state, board: changeTiles(state.board, cells, change) };
}

/** Tiles change hands only here and in `assign`, so sizes always match the board. */
function transfer(
  state: State,
  cells: readonly Cell[],
  owner: PlayerId | null,
  change: Partial<Tile>,
): State {
  const gains = new Map([[owner, cells.length]]);
  for (const cell of cells) {
    const former = tileAt(state.board, cell)?.owner;
    if (former) gains.set(former, (gains.get(former) ?? 0) - 1);
  }
  return { ...resize(state, gains), board: changeTiles(state.board, cells, { ...change, owner }) };
}

/** Works by rows, since a record may assign the whole board on every line. */
function assign(state: State, { from, to, owner, defense }: Event & { type: "assigned" }): State {
  const tile: Tile = { owner, defense, powerup: null, sealed: false };
  const gains = new Map([[owner, (to.x - from.x + 1) * (to.y - from.y + 1)]]);
  const tiles = state.board.tiles.map((row, y) => {
    if (y < from.y || y > to.y) return row;
    for (let start = from.x, end = start; start <= to.x; start = end) {
      const former = (row[start] as Tile).owner;
      while (end <= to.x && (row[end] as Tile).owner === former) end++;
      if (former) gains.set(former, (gains.get(former) ?? 0) - (end - start));
    }
    return row.slice().fill(tile, from.x, to.x + 1);
  });
  return { ...resize(state, gains), board: { ...state.board, tiles } };
}

function resize(state: State, gains: ReadonlyMap<PlayerId | null, number>): State {
  const players = [...state.players];
  for (const [id, gain] of gains) {
    const place = players.findIndex((player) => player.id === id);
    const player = players[place];
    if (player && gain) players[place] = { ...player, size: player.size + gain, left: false, kicked: false };
  }
  return { ...state, players };
}
