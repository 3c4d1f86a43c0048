import { InputError } from "../../genomics/formats/input_error.ts";
import { isConnectionLost } from "../db/connection_lost.ts";
import { Refused } from "../errors.ts";
import { MissingFile, storageError } from "../files/storage_error.ts";

/** The task ran and refused its input, or one of its tools failed. Running it again would give the same. */
export class TaskFailure extends Error {
  override name = "TaskFailure";
}

/** Trouble with a machine and not with the work, so worth another attempt. Users may be shown its message. */
export class PassingFault extends Error {
  override name = "PassingFault";
}

export class OverTime extends Error {
  override name = "OverTime";
}

const MACHINE_TROUBLE =
  /input\/output error|stale (NFS )?file handle|too many open files|cannot allocate memory/i;

/** The work itself is at fault, and its message says how. */
export function isFinal(error: unknown): error is Error {
  return (error instanceof TaskFailure || error instanceof Refused || error instanceof InputError) &&
    !storageError(error);
}

/** Whether the system's words in a task's failure blame the machine. */
export function blamesMachine(message: string): boolean {
  return storageError(new Error(message)) !== undefined || MACHINE_TROUBLE.test(message);
}

/** A sentence for users. An unforeseen message could hold a path or a value, so it stays in the log. */
export function describeFault(error: unknown): string {
  if (error instanceof PassingFault || error instanceof OverTime) return error.message;
  const { message = "" } = Object(error) as { message?: string };
  const stored = storageError(error);
  if (stored) {
    return stored.code === "storage_full" ? "The disk is full." : "The file store cannot be reached.";
  }
  if (error instanceof MissingFile) return "One of its stored files is missing.";
  if (isConnectionLost(error)) return "The database cannot be reached.";
  if (MACHINE_TROUBLE.test(message)) return "The server is short of memory, or its disk has a fault.";
  return "An unexpected error stopped it; the server's log has the cause.";
}
