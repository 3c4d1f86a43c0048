/** Faults that a reader tolerates: one message for each kind, with its first line and how often it recurs. */
export class InputWarnings {
  /** Grows as the file is read. */
  readonly messages: string[] = [];
  readonly #kinds = new Map<string, { index: number; first: string; count: number }>();

  constructor(readonly fileName: string) {}

  /** `kind` must not vary with the data, or a large file would give endless messages. */
  add(line: number, cause: string, kind: string = cause): void {
    const known = this.#kinds.get(kind);
    if (known) {
      this.messages[known.index] = `${known.first} (${++known.count} times in all)`;
      return;
    }
    const first = `${this.fileName}, line ${line}: ${cause}`;
    this.#kinds.set(kind, { index: this.messages.push(first) - 1, first, count: 1 });
  }
}
