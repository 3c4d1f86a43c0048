/** Lets a number of callers work at once, and the others in the order in which they came. */
export class Slots {
  readonly #waiting = new Set<() => void>();

  constructor(private free: number) {}

  async take(signal: AbortSignal): Promise<Disposable> {
    signal.throwIfAborted();
    if (this.free > 0) this.free--;
    else await this.#wait(signal);
    return { [Symbol.dispose]: () => this.#pass() };
  }

  async #wait(signal: AbortSignal): Promise<void> {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const leave = (): void => void (this.#waiting.delete(resolve) && reject(signal.reason));
    this.#waiting.add(resolve);
    signal.addEventListener("abort", leave);
    await promise.finally(() => signal.removeEventListener("abort", leave));
  }

  #pass(): void {
    const [next] = this.#waiting;
    if (this.#waiting.delete(next)) next();
    else this.free++;
  }
}
