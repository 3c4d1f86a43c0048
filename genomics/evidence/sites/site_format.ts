/**
 * A site table holds one source's alleles, normalised and sorted, as lines of `position, ref, alt, payload`
 * joined by tabs. The lines are deflated in small blocks, and no position spans two blocks. After every
 * `PAGE_BLOCKS` blocks, and at the end of a contig, comes a page of doubles: each block's first position and
 * offset. The file ends with a JSON directory of the pages and that directory's length, as a 32-bit integer.
 */
export interface SiteDirectory {
  /** By `contigKey`. */
  contigs: [key: string, pages: Page[]][];
}

export interface Page {
  firstPosition: number;
  /** Also the end of the page's last block. */
  offset: number;
  blocks: number;
}

/** Calls spread over a genome each inflate a block of their own, which takes about 20 µs at this size. */
export const BLOCK_CHARS = 4096;
export const PAGE_BLOCKS = 512;
export const TRAILER_BYTES = 4;
