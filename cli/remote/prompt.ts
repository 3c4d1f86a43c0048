import process from "node:process";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";

/** Reads one line: asked for on a terminal, otherwise the first of standard input. Empty if there is none. */
export function prompt(question: string, { hidden = false } = {}): Promise<string> {
  const terminal = Deno.stdin.isTerminal();
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({
    input: process.stdin,
    output: terminal && !hidden ? process.stderr : nowhere,
    prompt: question,
    terminal,
  });
  if (terminal && hidden) process.stderr.write(question);
  lines.prompt();
  return new Promise((resolve) => {
    let answer = "";
    lines.once("line", (line) => {
      answer = line;
      lines.close();
    });
    lines.once("close", () => {
      if (terminal && hidden) process.stderr.write("\n");
      resolve(answer);
    });
  });
}
