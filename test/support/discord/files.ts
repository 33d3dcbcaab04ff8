import { nextId } from "./ids.ts";

/** A file in a request. Its id is the number in its `files[n]` field. */
export interface Upload {
  id: string;
  name: string;
  data: Buffer;
}

export interface StoredFile {
  id: string;
  name: string;
  /** Alt text. */
  description: string | undefined;
  size: number;
  /** Empty for the bot's files when the stand-in runs with `keepFiles` off. */
  data: Buffer;
  url: string;
  payload(): object;
}

/** Discord's file host. */
export class Files {
  readonly #bytes = new Map<string, Buffer>();

  constructor(
    private readonly origin: string,
    private readonly keepFiles: boolean,
  ) {}

  store(name: string, bytes: Buffer, description?: string | null, keep = this.keepFiles): StoredFile {
    const id = nextId();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(name)}?ex=0&is=0&hm=0`;
    const size = bytes.length;
    const data = keep ? bytes : Buffer.alloc(0);
    if (keep) this.#bytes.set(id, data);
    const file = { id, description: description ?? undefined, size, url };
    return { ...file, name, data, payload: () => ({ ...file, filename: name, proxy_url: url }) };
  }

  read(id: string): Buffer | undefined {
    return this.#bytes.get(id);
  }
}
