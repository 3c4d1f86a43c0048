import { LineSplitter } from "../../formats/line_splitter.ts";

const BUFFER_SIZE = "128M";

/** Sorts lines by their bytes and drops repeats, in bounded memory: `sort` spills the rest into `tempDir`. */
export async function* sortLines(
  batches: AsyncIterable<string[]>,
  tempDir: string,
): AsyncGenerator<string[]> {
  await using sort = spawnSort(tempDir);
  const complaint = new Response(sort.stderr).text();
  const input = sort.stdin.getWriter();
  const encoder = new TextEncoder();
  try {
    for await (const lines of batches) {
      if (lines.length > 0) await input.write(encoder.encode(`${lines.join("\n")}\n`));
    }
    await input.close();
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) {
      sort.kill();
      await Promise.allSettled([input.abort(), sort.stdout.cancel(), complaint]);
      throw error;
    }
  }
  const splitter = new LineSplitter();
  for await (const text of sort.stdout.pipeThrough(new TextDecoderStream())) yield splitter.push(text);
  const [status, message] = await Promise.all([sort.status, complaint]);
  if (!status.success) throw new Error(`Sorting failed: ${message.trim() || status.signal}`);
}

function spawnSort(tempDir: string): Deno.ChildProcess {
  try {
    return new Deno.Command("sort", {
      args: ["-u", "-S", BUFFER_SIZE, "-T", tempDir],
      env: { LC_ALL: "C" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new Error('Building a reference needs sort. Install it with "apt-get install coreutils".');
  }
}
