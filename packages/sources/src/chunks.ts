export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

/** Reads at least `length` bytes into `head`, if there are that many. `chunks` still yields the whole stream. */
export async function peek(source: Chunks, length: number) {
  const iterator = (async function* () {
    yield* source;
  })();
  const ahead: Buffer[] = [];
  for (let have = 0; have < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    ahead.push(value);
    have += value.length;
  }
  const head = ahead.length === 1 ? ahead[0] : Buffer.concat(ahead);
  const chunks = (async function* () {
    yield head;
    yield* iterator;
  })();
  return { head, chunks, close: () => iterator.return() };
}

/** Joins all the chunks. Returns undefined as soon as it is clear that they hold more than `limit` bytes. */
export async function collect(chunks: Chunks, limit: number, statedSize = 0): Promise<Buffer | undefined> {
  if (statedSize > limit) return undefined;
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) return undefined;
    parts.push(chunk);
  }
  return parts.length === 1 ? parts[0] : Buffer.concat(parts, size);
}
