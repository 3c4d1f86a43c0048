import type { Generated } from "kysely";

export interface SignOutTables {
  signOuts: {
    id: Generated<number>;
    sampleId: number;
    userId: number;
    content: unknown;
    pdfKey: string;
    createdAt: Generated<string>;
    resetBy: number | null;
    resetAt: string | null;
  };
}
