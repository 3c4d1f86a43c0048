import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";
import { log } from "../log.ts";

// How a command reaches the server that holds the embedded database. The socket lies in a folder of mode 700, so
// whoever can use it can read the database's files anyway, and no account of the portal can. A request and its
// answer are a line of JSON each, and what the server lends lasts until the connection ends.

const FOLDER = "control";
const LONGEST_SOCKET_PATH = 100;

const ControlRequest = z.discriminatedUnion("ask", [
  z.object({ ask: z.literal("snapshot") }),
  z.object({ ask: z.literal("doctor"), checksums: z.boolean() }),
]);
export type ControlRequest = z.infer<typeof ControlRequest>;

type Answerer = (request: ControlRequest, untilClosed: AsyncDisposableStack) => Promise<unknown>;

/** The caller holds the data folder's lock, so a socket that is already there is a dead process's. */
export async function answerCommands(dataDir: string, answer: Answerer): Promise<AsyncDisposable> {
  const folder = join(dataDir, FOLDER);
  await rm(folder, { recursive: true, force: true });
  await Deno.mkdir(folder, { mode: 0o700 });
  const conversations = new Map<Socket, Promise<unknown>>();
  const server = createServer((socket) => {
    const over = converse(socket, answer).catch((error) =>
      log.error("A command's request failed", { error })
    );
    conversations.set(socket, over.finally(() => conversations.delete(socket)));
  });
  await withSocketPath(folder, (path) => once(server.listen(path), "listening"));
  return {
    async [Symbol.asyncDispose]() {
      server.close();
      for (const socket of conversations.keys()) socket.destroy();
      await Promise.all(conversations.values());
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function converse(socket: Socket, answer: Answerer): Promise<void> {
  const closed = whenClosed(socket);
  await using untilClosed = new AsyncDisposableStack();
  const line = await firstLine(socket, closed);
  if (line === undefined) return;
  try {
    const request = ControlRequest.parse(JSON.parse(line));
    socket.write(`${JSON.stringify({ answer: await answer(request, untilClosed) })}\n`);
  } catch (error) {
    socket.end(`${JSON.stringify({ error: (error as Error).message })}\n`);
  }
  await closed;
}

export async function askHolder(
  dataDir: string,
  request: ControlRequest,
): Promise<{ answer: unknown; ended(): boolean } & Disposable> {
  const socket = await withSocketPath(join(dataDir, FOLDER), async (path) => {
    const socket = connect(path);
    await once(socket, "connect");
    return socket;
  }).catch((error) => {
    throw new Error(
      `Another Readout holds ${dataDir} and does not answer (${error.code ?? error.message}). If it is a ` +
        "server that is starting, or a command, try again in a minute; otherwise stop it first.",
    );
  });
  const closed = whenClosed(socket);
  socket.write(`${JSON.stringify(request)}\n`);
  const { answer, error } = JSON.parse(await firstLine(socket, closed) ?? '{ "error": "It has stopped." }');
  if (error !== undefined) {
    socket.destroy();
    throw new Error(`The server that holds ${dataDir} could not answer. ${error}`);
  }
  return { answer, ended: () => socket.destroyed, [Symbol.dispose]: () => void socket.destroy() };
}

function whenClosed(socket: Socket): Promise<undefined> {
  return new Promise((closed) => socket.on("error", () => {}).on("close", () => closed(undefined)));
}

function firstLine(socket: Socket, closed: Promise<undefined>): Promise<string | undefined> {
  const lines = createInterface({ input: socket }).on("error", () => {});
  return Promise.race([closed, new Promise<string>((resolve) => lines.once("line", resolve))]);
}

/** The system limits a socket's path, so a deep folder is reached through a link. */
async function withSocketPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  const direct = join(folder, "socket");
  if (new TextEncoder().encode(direct).length <= LONGEST_SOCKET_PATH) return await use(direct);
  const temporary = await Deno.makeTempDir();
  try {
    await Deno.symlink(folder, join(temporary, FOLDER));
    return await use(join(temporary, FOLDER, "socket"));
  } finally {
    await Deno.remove(temporary, { recursive: true });
  }
}
