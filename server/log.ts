import { stackForLog } from "./stack_for_log.ts";

/** Ids and counts, never a personal value. `error` is whatever was thrown. */
export type LogFields = Record<string, unknown>;

function write(message: string, { error, ...fields }: LogFields = {}): void {
  console.error(message, fields, ...error === undefined ? [] : [stackForLog(error)]);
}

export const log = { info: write, warn: write, error: write };
