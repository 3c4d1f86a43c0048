import { LineSplitter } from "../formats/line_splitter.ts";

/** A step of our own between two tools. Each call returns the text to pass on. */
export interface LineFilter {
  push(line: string): string;
  flush(): string;
}

/** What the filter throws is also put in `faults`: the next tool may take its cut input for a whole one. */
export function filterLines(filter: LineFilter, faults: unknown[]): TransformStream<Uint8Array, Uint8Array> {
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
  const splitter = new LineSplitter();
  function pass(controller: TransformStreamDefaultController<Uint8Array>, text: () => string): void {
    try {
      controller.enqueue(encoder.encode(text()));
    } catch (error) {
      faults.push(error);
      throw error;
    }
  }
  return new TransformStream({
    transform(chunk, controller): void {
      const lines = splitter.push(decoder.decode(chunk, { stream: true }));
      pass(controller, () => lines.map((line) => filter.push(line)).join(""));
    },
    // A last line without its end is from a tool that died, and that tool's status says why.
    flush: (controller) => pass(controller, () => filter.flush()),
  });
}
