import { open, statfs } from "node:fs/promises";
import { LineSplitter } from "../formats/line_splitter.ts";
import { filterLines, type LineFilter } from "./filter_lines.ts";
import { findProgram, installAdvice, missingTools, type Tool } from "./tools.ts";

export type Stage = [tool: Tool, ...args: string[]];

interface Running {
  tool: Tool;
  child: Deno.ChildProcess;
  ended: Promise<Deno.CommandStatus & { complaint: string }>;
}

/** Its message quotes the tool, which may name a sample or a read. */
class ToolFailure extends Error {
  override name = "ToolFailure";
}

const KEPT_CHARS = 8192;
const FULL_DISK_BYTES = 4 * 1024 * 1024;
const COMPLAINT = /error|exception|fail|cannot|could not|unable|no space|out of memory|\[E::/i;

/**
 * Runs tools in one folder and logs them. No shell is involved: the pipes are joined here, so every stage's
 * exit code is seen, and the tools lose their pipes and stop if this process is killed.
 */
export class ToolRunner implements AsyncDisposable {
  /** Each distinct command, in the order of its first run. */
  readonly commands = new Set<string>();
  /** The start of what each tool has written to its error stream. */
  readonly greetings = new Map<Tool, string>();
  readonly #running = new Set<Running>();
  readonly #programs = new Map<Tool, Promise<string | undefined>>();
  readonly #closed = new AbortController();
  readonly #signal: AbortSignal;

  constructor(readonly folder: string, readonly log: (text: string) => void, signal?: AbortSignal) {
    this.#signal = AbortSignal.any([this.#closed.signal, ...signal ? [signal] : []]);
    this.#signal.addEventListener("abort", () => this.#running.forEach(stop));
  }

  /** Runs the stages as a pipe and returns the last one's output. `step` begins the message of a failure. */
  async run(step: string, ...stages: (Stage | LineFilter)[]): Promise<string> {
    let text = "";
    for await (const lines of this.lines(step, ...stages)) text += `${lines.join("\n")}\n`;
    return text;
  }

  /** As `run`, into a file of the folder. For a tool that would not notice if it failed to write one itself. */
  async save(step: string, file: string, stage: Stage): Promise<void> {
    await using output = await open(`${this.folder}/${file}`, "w");
    for await (const lines of this.lines(step, stage)) await output.appendFile(`${lines.join("\n")}\n`);
  }

  /** As `run`, streaming the output in batches of lines. */
  async *lines(step: string, ...stages: (Stage | LineFilter)[]): AsyncGenerator<string[]> {
    const tools = stages.filter((stage) => Array.isArray(stage));
    const pipe = await this.#start(tools);
    const faults: unknown[] = [];
    const joints = pipe.slice(1).map(({ child }, index) => {
      const [{ stdout }, next] = [pipe[index].child, stages[stages.indexOf(tools[index]) + 1]];
      const output = Array.isArray(next) ? stdout : stdout.pipeThrough(filterLines(next, faults));
      // But for a filter's fault, a joint breaks only when a tool has died, and that tool's status says why.
      return output.pipeTo(child.stdin).catch(() => {});
    });
    try {
      const decoder = new TextDecoder();
      const splitter = new LineSplitter();
      for await (const chunk of pipe.at(-1)!.child.stdout) {
        const lines = splitter.push(decoder.decode(chunk, { stream: true }));
        if (lines.length > 0) yield lines;
      }
      if (faults.length > 0) throw faults[0];
      await this.#requireSuccess(step, pipe);
      if (splitter.rest !== "") yield [splitter.rest];
    } finally {
      pipe.forEach(stop);
      await Promise.all([...joints, ...pipe.map(({ ended }) => ended)]);
    }
  }

  /** What a tool prints on either stream, whatever its exit code: tools differ in how they tell their version. */
  async ask([tool, ...args]: Stage): Promise<string> {
    const { stdout, stderr } = await new Deno.Command(await this.#program(tool), { args }).output();
    return new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr);
  }

  /** As `Promise.all`, but the first failure stops the tools of the other tasks, and is thrown once they end. */
  async together<T extends Promise<unknown>[]>(tasks: [...T]): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
    try {
      return await Promise.all(tasks);
    } catch (error) {
      this.#closed.abort(error);
      await Promise.allSettled(tasks);
      throw error;
    }
  }

  /** Stops whatever still runs, and waits for it. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed.abort();
    await Promise.all([...this.#running].map(({ ended }) => ended));
  }

  async #start(stages: Stage[]): Promise<Running[]> {
    const programs = await Promise.all(stages.map(([tool]) => this.#program(tool)));
    this.#signal.throwIfAborted();
    const command = stages.map(([, ...args], i) => [programs[i], ...args].map(shellQuote).join(" ")).join(
      " | ",
    );
    this.commands.add(command.replace(/\bpart_\d+/g, "part_N"));
    this.log(`$ ${command}`);
    return stages.map(([tool, ...args], index) => {
      const child = new Deno.Command(programs[index], {
        args,
        cwd: this.folder,
        stdin: index === 0 ? "null" : "piped",
        stdout: "piped",
        stderr: "piped",
      }).spawn();
      const ended = Promise.all([child.status, this.#logErrors(tool, child.stderr)])
        .then(([status, complaint]) => ({ ...status, complaint }))
        .finally(() => this.#running.delete(running));
      const running: Running = { tool, child, ended };
      this.#running.add(running);
      return running;
    });
  }

  async #program(tool: Tool): Promise<string> {
    if (!this.#programs.has(tool)) this.#programs.set(tool, findProgram(tool));
    const program = await this.#programs.get(tool);
    if (!program) throw new Error(installAdvice(await missingTools([tool])));
    return program;
  }

  /** Returns the line that best explains a failure. */
  async #logErrors(tool: Tool, stream: ReadableStream<Uint8Array>): Promise<string> {
    const decoder = new TextDecoder();
    let tail = "";
    const splitter = new LineSplitter();
    for await (const chunk of stream) {
      const text = decoder.decode(chunk, { stream: true });
      this.greetings.set(tool, ((this.greetings.get(tool) ?? "") + text).slice(0, KEPT_CHARS));
      tail = (tail + text).slice(-KEPT_CHARS);
      for (const line of splitter.push(text)) if (line.trim()) this.log(`${tool}: ${line}`);
    }
    if (splitter.rest.trim()) this.log(`${tool}: ${splitter.rest}`);
    const lines = tail.split("\n").filter((line) => line.trim() !== "" && !/^\s+at /.test(line));
    return (lines.findLast((line) => COMPLAINT.test(line)) ?? lines.at(-1) ?? "").trim().slice(0, 300);
  }

  async #requireSuccess(step: string, pipe: Running[]): Promise<void> {
    const results = await Promise.all(pipe.map(async ({ tool, ended }) => ({ tool, ...await ended })));
    this.#signal.throwIfAborted();
    // Tools have many ways to say so. Some crash without a word, and some succeed with half a file.
    const disk = await statfs(this.folder).catch(() => undefined);
    if (disk && disk.blocks > 0 && disk.bavail * disk.bsize < FULL_DISK_BYTES) {
      throw new Error(`${step} failed: No space left on device.`);
    }
    const failed = results.filter(({ success }) => !success);
    if (failed.length === 0) return;
    // Stages before the faulty one die of its closed pipe, and those after it of their cut input.
    const { tool, code, signal, complaint } =
      failed.find(({ signal, complaint }) => signal !== "SIGPIPE" && !/broken pipe/i.test(complaint)) ??
        failed[0];
    const how = signal === "SIGKILL"
      ? "was killed, most likely for lack of memory"
      : `${signal ? `crashed (${signal})` : `stopped with exit code ${code}`}${
        complaint && `: ${complaint}`
      }`;
    throw new ToolFailure(
      `${step} failed: ${tool} ${how.replace(/\.$/, "")}. The run's log has its full output.`,
    );
  }
}

function stop({ child }: Running): void {
  try {
    child.kill("SIGKILL");
  } catch (error) {
    // Deno's way to say that the child has already ended.
    if (!(error instanceof TypeError || error instanceof Deno.errors.NotFound)) throw error;
  }
}

function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
