import type { Generated } from "kysely";

export interface OperationsTables {
  readoutVersions: { version: string; firstUsedAt: Generated<string> };
}
