import { type Board, landOf } from "../../../game/board.ts";
import { type Cell, sameCell } from "../../../game/cell.ts";
import type { Event } from "../../../game/event.ts";
import { evolve } from "../../../game/evolve.ts";
import { unflattenState } from "../../../game/flat-state.ts";
import { hasRounds } from "../../../game/rounds.ts";
import { NEW_SEASON, type State } from "../../../game/state.ts";
import { BLOCK_SIDE, type PlayerId } from "../../../game/vocabulary.ts";
import { type LogPoint, PART_ENTRIES, type Part } from "../../protocol.ts";

/** The season at one remix, with that remix's events. */
export interface Moment {
  state: State;
  events: readonly Event[];
  /** What else has changed the board since the remix before, newest first. */
  asides: Aside[];
}

/** A forfeit, a kick, a truce, the calm or a moderator's edit. */
interface Aside {
  events: readonly Event[];
  /** The land that it left free. */
  vacated: Cell[];
}

export const NO_MOMENT: Moment = { state: NEW_SEASON, events: [], asides: [] };

export interface Holder {
  /** The first remix that shows it. */
  remix: number;
  owner: PlayerId | null;
}

export interface SizeSample {
  remix: number;
  /** In joining order. */
  sizes: number[];
}

const ASIDES: readonly Event["type"][] = ["left", "assigned", "placed", "opened", "grew", "truce"];
const KEEP_EVERY = 16;
const MAX_SAMPLES = 128;

/** The number of the block that a tile lies in; 0 for a lane. */
export function blockAt({ blocks }: Board, { x, y }: Cell): number {
  const within = (place: number, start: number): boolean => place >= start && place < start + BLOCK_SIDE;
  return 1 + blocks.findIndex((corner) => within(x, corner.x) && within(y, corner.y));
}

function isRemix(events: readonly Event[]): boolean {
  return events.some(({ type }) => type === "published");
}

class LoadedPart {
  readonly entries: (readonly Event[])[];
  /** By how many entries they follow. */
  readonly #states: (State | undefined)[];

  constructor(start: State, entries: (readonly Event[])[]) {
    this.entries = entries;
    this.#states = [start];
  }

  stateAfter(count: number, keepEvery = KEEP_EVERY): State {
    let done = count;
    while (!this.#states[done]) done--;
    let state = this.#states[done] as State;
    for (const events of this.entries.slice(done, count)) {
      state = evolve(state, events);
      if (++done % keepEvery === 0) this.#states[done] = state;
    }
    return state;
  }

  indexOf(remix: number): number {
    let reached = this.stateAfter(0).remix;
    return this.entries.findIndex((events) => isRemix(events) && ++reached === remix);
  }
}

/** A season's entries in force. Parts are fetched when they are first needed. */
export class History {
  #ends: LogPoint[] = [];
  readonly #parts = new Map<string, Promise<LoadedPart>>();
  readonly #fetch: (key: string) => Promise<Part>;

  constructor(fetchPart: (key: string) => Promise<Part>) {
    this.#fetch = fetchPart;
  }

  /** Parts that it has already are kept. */
  reset(ends: readonly LogPoint[]): void {
    this.#ends = [...ends];
    for (const key of this.#parts.keys()) if (!ends.some((end) => end.key === key)) this.#parts.delete(key);
  }

  async append({ key, remix }: LogPoint, events: readonly Event[]): Promise<void> {
    const last = this.#ends.at(-1);
    let part = last ? await this.#load(last) : new LoadedPart(NEW_SEASON, []);
    if (part.entries.length === PART_ENTRIES) part = new LoadedPart(part.stateAfter(PART_ENTRIES), []);
    else if (last) {
      this.#parts.delete(last.key);
      this.#ends = this.#ends.slice(0, -1);
    }
    part.entries.push(events);
    this.#ends = [...this.#ends, { key, remix }];
    this.#parts.set(key, Promise.resolve(part));
  }

  /** With whatever moderators did after the latest remix. */
  async latest(): Promise<Moment> {
    const last = this.#ends.at(-1);
    if (!last) return NO_MOMENT;
    const part = await this.#load(last);
    const count = part.entries.length;
    const [{ events, asides }, later] = await Promise.all([
      this.at(last.remix),
      this.#asidesBefore(last, count),
    ]);
    return { state: part.stateAfter(count), events, asides: [...later, ...asides] };
  }

  /** Remix 0 is the board before the first join. */
  async at(remix: number): Promise<Moment> {
    const end = this.#ends.find((each) => each.remix >= Math.max(1, remix));
    if (!end) return NO_MOMENT;
    const part = await this.#load(end);
    const index = part.indexOf(Math.max(1, remix));
    if (remix === 0) return { ...NO_MOMENT, state: part.stateAfter(index) };
    const asides = await this.#asidesBefore(end, index);
    return { state: part.stateAfter(index + 1), events: part.entries[index] ?? [], asides };
  }

  /** Back from a part's entry to the remix before it, which may lie in an earlier part. */
  async #asidesBefore(end: LogPoint, count: number): Promise<Aside[]> {
    const earlier = this.#ends[this.#ends.indexOf(end) - 1];
    const part = await this.#load(end);
    const asides: Aside[] = [];
    for (let index = count - 1; index >= 0; index--) {
      const events = part.entries[index] ?? [];
      const [first] = events;
      if (isRemix(events)) return asides;
      if (!first || !(ASIDES.includes(first.type) || (first.type === "ruled" && first.name === "calm")))
        continue;
      // A quick game's opening clears the freezes, and its calm comes by itself: no moderator did either.
      if (["placed", "ruled"].includes(first.type) && hasRounds(part.stateAfter(index))) continue;
      asides.push({
        events,
        vacated: first.type === "left" ? landOf(part.stateAfter(index).board, first.player) : [],
      });
    }
    return earlier ? [...asides, ...(await this.#asidesBefore(earlier, PART_ENTRIES))] : asides;
  }

  /** Everyone who has held a tile, oldest first. */
  async holders(cell: Cell, { board, remix: latest }: State): Promise<Holder[]> {
    const home = blockAt(board, cell);
    const holders: Holder[] = [];
    let published = 0;
    for (const end of this.#ends) {
      for (const events of (await this.#load(end)).entries) {
        for (const event of events) {
          const former = holders.at(-1)?.owner ?? null;
          const owner = ownerAfter(event, cell, home, former);
          if (owner !== former) holders.push({ remix: Math.min(published + 1, latest), owner });
          if (event.type === "published") published++;
        }
      }
    }
    return holders;
  }

  /** Everyone's size at evenly spread entries. A long season needs only the starts of its parts. */
  async samples(): Promise<SizeSample[]> {
    const ends = this.#ends;
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2((ends.at(-1)?.remix ?? 0) / MAX_SAMPLES)));
    const sizes = new Map<number, number[]>();
    const note = ({ remix, players }: State): void =>
      void sizes.set(
        remix,
        players.map(({ size }) => size),
      );
    for (const [index, end] of ends.entries()) {
      if ((index * PART_ENTRIES) % stride > 0) continue;
      const part = await this.#load(end);
      for (let count = 0; count < part.entries.length; count += stride)
        note(part.stateAfter(count, Math.min(stride, KEEP_EVERY)));
      // Lets the page be used meanwhile.
      await new Promise((resolve) => setTimeout(resolve));
    }
    note((await this.latest()).state);
    return [...sizes].map(([remix, each]) => ({ remix, sizes: each }));
  }

  #load({ key }: LogPoint): Promise<LoadedPart> {
    let part = this.#parts.get(key);
    if (!part) {
      part = this.#fetch(key).then(({ start, entries }) => new LoadedPart(unflattenState(start), entries));
      this.#parts.set(key, part);
      part.catch(() => this.#parts.delete(key));
    }
    return part;
  }
}

/** `home` is the number of the cell's block. */
function ownerAfter(event: Event, cell: Cell, home: number, owner: PlayerId | null): PlayerId | null {
  switch (event.type) {
    case "joined":
      return event.block === home ? event.player : owner;
    case "taken":
      return sameCell(event.cell, cell) ? event.player : owner;
    case "left":
      return event.player === owner ? null : owner;
    case "assigned": {
      const { from, to } = event;
      return cell.x >= from.x && cell.x <= to.x && cell.y >= from.y && cell.y <= to.y ? event.owner : owner;
    }
    default:
      return owner;
  }
}
