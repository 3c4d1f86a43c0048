/** The socket's codes, then PostgreSQL's for a broken connection, an idle transaction, a shutdown and too many clients. */
const CODES =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|08\w{3}|25P03|57P0[123]|53300)$/;
/** The driver gives these no code. */
const WORDS = /^(Connection terminated|timeout exceeded when trying to connect|Client .* not queryable)/;

/** Whether an error, or its cause, says that the database cannot be reached. */
export function isConnectionLost(error: unknown): boolean {
  if (!(error instanceof Error) || error.name === "StorageError") return false;
  const { code = "", message, cause } = error as Error & { code?: string };
  if (CODES.test(code) || WORDS.test(message)) return true;
  if (error instanceof SuppressedError) return isConnectionLost(error.suppressed);
  return isConnectionLost(error instanceof AggregateError ? error.errors[0] : cause);
}
