// A task hands large batches over in files. Through its pipe they would be parsed as JSON on the server's thread,
// and the task would stand still while the database works.
import { existsSync, writeFileSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import type { TaskContext } from "../jobs/tasks.ts";

const MOST_WAITING = 8;
const POLL_MS = 20;

/** In the task: emits the path of each batch, and waits while the server is behind. */
export function batchSender<Batch>(
  folder: string,
  { emit, signal }: TaskContext<string>,
): (batch: Batch) => Promise<void> {
  const path = (number: number): string => join(folder, `${number}.batch`);
  let sent = 0;
  return async (batch) => {
    while (existsSync(path(sent - MOST_WAITING))) await sleep(POLL_MS, undefined, { signal });
    writeFileSync(path(sent), serialize(batch));
    await emit(path(sent++));
  };
}

/** In the server. */
export async function takeBatch<Batch>(path: string): Promise<Batch> {
  const bytes = await readFile(path);
  await rm(path);
  return deserialize(bytes);
}
