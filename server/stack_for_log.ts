/** SQLSTATE class 22 is a value that PostgreSQL could not take, and its message quotes that value. */
const DATA_EXCEPTION = /^22[0-9A-Z]{3}$/;
const QUOTING_ERRORS = ["InputError", "Refused", "SyntaxError", "ToolFailure", "ZodError"];

/**
 * An error as the server's log may hold it. Its other fields, and a message of a kind that quotes data,
 * could name a patient, so only its kind and its place are kept.
 */
export function stackForLog(error: unknown): string {
  if (!(error instanceof Error)) return "Something other than an error was thrown.";
  const { name, message, stack = "", code = "" } = error as Error & { code?: string };
  if (!QUOTING_ERRORS.includes(name) && !DATA_EXCEPTION.test(code)) return stack;
  const frames = stack.replace(message, "").split("\n").filter((line) => /^\s+at /.test(line));
  return [`${name} ${code}`.trim() + " (its message may quote data, and is left out)", ...frames].join("\n");
}
