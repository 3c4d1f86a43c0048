/** Cuts the text of a pipe into lines as it arrives. A user's file takes `readLines`, which knows other line ends. */
export class LineSplitter {
  #rest = "";

  /** The lines that this text completes. */
  push(text: string): string[] {
    const lines = text.split("\n");
    lines[0] = this.#rest + lines[0];
    this.#rest = lines.pop()!;
    return lines;
  }

  /** What has come since the last line end. */
  get rest(): string {
    return this.#rest;
  }
}
