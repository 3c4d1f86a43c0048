/** A fault of the disk or the object store. It passes once mended, and is never the fault of a request or a sample. */
export class StorageError extends Error {
  override name = "StorageError";

  constructor(
    readonly code: "storage_full" | "storage_unavailable",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  get status(): 503 | 507 {
    return this.code === "storage_full" ? 507 : 503;
  }
}

export class MissingFile extends Error {
  override name = "MissingFile";

  constructor(readonly key: string) {
    super(`The stored file ${key} is missing.`);
  }
}

/** The system's codes, and PostgreSQL's. */
const FULL_CODES = ["ENOSPC", "EDQUOT", "53100"];
/** A tool or another process passes on only the words. */
const FULL_WORDS = /No space left on device|Dis[kc] quota exceeded/i;

export function diskFull(cause?: unknown): StorageError {
  const message = "The server's disk is full. Nothing stored is lost. Have room made, then try again.";
  return new StorageError("storage_full", message, { cause });
}

/** The fault of storage behind an error, if that is what it is. */
export function storageError(error: unknown): StorageError | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof StorageError) return error;
  if (FULL_CODES.includes((error as { code?: string }).code ?? "") || FULL_WORDS.test(error.message)) {
    return diskFull(error);
  }
  return storageError(error instanceof SuppressedError ? error.suppressed : error.cause);
}
