import type { Generated } from "kysely";
import type { Progress } from "../../files/store_backend.ts";

export interface StoreTables {
  /** Resumable uploads that are not yet in their place. */
  uploads: {
    /** Of the file that it becomes, and its id in the upload's address. */
    key: string;
    workspaceId: number;
    /** The header Upload-Metadata, as it came. */
    metadata: string;
    size: number;
    progress: Progress;
    /** The request whose turn it is. */
    writer: string | null;
    writerUntil: string | null;
    /** Another request waits for the turn. */
    wanted: Generated<boolean>;
    touchedAt: Generated<string>;
  };
  /** Every key, from before its first byte is stored. Triggers on the columns that hold keys keep it. */
  storedFiles: {
    key: string;
    /** When to see whether a row still names it. Null while one does, and once it has been removed. */
    dueAt: string | null;
    /** For good: no row can name it any more. */
    doomed: Generated<boolean>;
  };
  removalHolds: { id: string; endsAt: string };
}
