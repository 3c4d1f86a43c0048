import { closeSync, openSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { BLOCK_CHARS, type Page, PAGE_BLOCKS, type SiteDirectory } from "./site_format.ts";

/** Writes a site table from alleles that come sorted by contig and position. */
export class SiteWriter implements Disposable {
  readonly #file: number;
  readonly #directory: SiteDirectory = { contigs: [] };
  #contig?: string;
  #pages: Page[] = [];
  #page: number[] = [];
  #block = "";
  #position = -1;
  #offset = 0;

  constructor(path: string) {
    this.#file = openSync(path, "w");
  }

  /** `fields` is the REF, the ALT and the payload, joined by tabs. */
  add(contig: string, position: number, fields: string): void {
    if (contig !== this.#contig) {
      this.#endPage();
      this.#contig = contig;
      this.#directory.contigs.push([contig, this.#pages = []]);
    } else if (position !== this.#position && this.#block.length >= BLOCK_CHARS) {
      if (this.#page.length === 2 * PAGE_BLOCKS) this.#endPage();
      else this.#endBlock();
    }
    if (this.#block === "") this.#page.push(position, this.#offset);
    this.#block += `\n${position}\t${fields}`;
    this.#position = position;
  }

  finish(): void {
    this.#endPage();
    const directory = new TextEncoder().encode(JSON.stringify(this.#directory));
    this.#write(directory);
    this.#write(new Uint8Array(Uint32Array.of(directory.length).buffer));
  }

  [Symbol.dispose](): void {
    closeSync(this.#file);
  }

  #endBlock(): void {
    this.#write(new Uint8Array(deflateRawSync(`${this.#block}\n`)));
    this.#block = "";
  }

  #endPage(): void {
    if (this.#page.length === 0) return;
    this.#endBlock();
    this.#pages.push({ firstPosition: this.#page[0], offset: this.#offset, blocks: this.#page.length / 2 });
    this.#write(new Uint8Array(Float64Array.from(this.#page).buffer));
    this.#page = [];
  }

  #write(bytes: Uint8Array): void {
    writeFileSync(this.#file, bytes);
    this.#offset += bytes.length;
  }
}
