import type { Bytes } from "./store_backend.ts";

/**
 * Hands the bytes to `take` in blocks of `size`; the last may be shorter. One block is taken while the next is
 * gathered, and no more, in two buffers that are used again: `take` must not keep its block.
 */
export async function inBlocks(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
  take: (block: Bytes) => Promise<void>,
): Promise<void> {
  let block: Bytes | undefined;
  let spare: Bytes | undefined;
  let filled = 0;
  let taking = Promise.resolve();
  try {
    for await (const chunk of chunks) {
      for (let used = 0; used < chunk.length;) {
        const piece = chunk.subarray(used, used + size - filled);
        (block ??= new Uint8Array(size)).set(piece, filled);
        used += piece.length;
        if ((filled += piece.length) < size) continue;
        await taking;
        taking = take(block);
        // It is thrown where it is awaited.
        taking.catch(() => {});
        [block, spare, filled] = [spare, block, 0];
      }
    }
  } finally {
    await taking;
  }
  if (filled > 0) await take(block!.subarray(0, filled));
}
