import Sqlite from "better-sqlite3";
import type { Db } from "./database.ts";

/** A kind of change that can be listened for, and what says which thing changed. */
export interface Topic<Key> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly key?: Key;
}

/** Tells listeners of changes once they are in the database, and never of one that was rolled back. */
export class Commits {
  readonly #db: Db;
  readonly #isInPlace: () => boolean;
  readonly #listeners = new Map<string, Set<(key: never) => void>>();
  readonly #waiting: (() => void)[] = [];

  constructor(db: Db, isInPlace: () => boolean) {
    this.#db = db;
    this.#isInPlace = isInPlace;
  }

  /** Gives the function that stops listening. A listener must not throw: the change has happened. */
  on<Key>({ name }: Topic<Key>, listener: (key: Key) => void): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<Key>({ name }: Topic<Key>, key: Key): void {
    this.after(() => {
      for (const listener of this.#listeners.get(name) ?? []) listener(key as never);
    });
  }

  /** Memory changes only once the database has. */
  after(hook: () => void): void {
    if (this.#db.$client.inTransaction) this.#waiting.push(hook);
    else hook();
  }

  run<Result>(work: () => Result): Result {
    const { $client: client } = this.#db;
    const outermost = !client.inTransaction;
    if (outermost && !this.#isInPlace())
      throw new Sqlite.SqliteError("the database was deleted or moved", "SQLITE_READONLY_DBMOVED");
    const earlier = this.#waiting.length;
    let result: Result;
    try {
      result = client.transaction(work).immediate();
    } catch (error) {
      this.#waiting.length = earlier;
      throw error;
    }
    if (outermost) for (const hook of this.#waiting.splice(0)) hook();
    return result;
  }
}

export interface Storage {
  readonly db: Db;
  readonly commits: Commits;
  now(): number;
}

declare const OPEN: unique symbol;

/** The same parts, inside a transaction. Only `transact` gives one. */
export type Transaction<Parts extends Storage = Storage> = Parts & { readonly [OPEN]: true };

/** Work can't await: that is what keeps two remixes from racing. */
export type Work<Parts extends Storage, Result> = (
  tx: Transaction<Parts>,
) => Result extends Promise<unknown> ? never : Result;

/** All or nothing. Throwing undoes all of it. */
export function transact<Parts extends Storage, Result>(parts: Parts, work: Work<Parts, Result>): Result {
  return parts.commits.run(() => work(parts as Transaction<Parts>));
}
