import type { Generated } from "kysely";
import type { DetailFields } from "../../../contract/api/sample_details.ts";

export interface SignOutTables {
  signOuts: {
    id: Generated<number>;
    sampleId: number;
    userId: number;
    /** Whose sample it was when it was signed. */
    patientId: number | null;
    content: unknown;
    pdfKey: string;
    createdAt: Generated<string>;
    resetBy: number | null;
    /** Absent on the sign-out in force. */
    resetAt: string | null;
    resetReason: string | null;
  };
  /** The rows of a sign-out stay after its reset. */
  signedFindings: { signOutId: number; kind: "variant" | "cnv"; findingId: number };
  /** By sample, because the same stretch can be lost from one copy or from both. */
  cnvClasses: {
    sampleId: number;
    cnvId: number;
    slot: "A" | "B";
    value: number;
    note: string | null;
    userId: number;
  };
  /** Apart from the sample, so that erasing a person leaves the sample and its calls. */
  sampleDetails: Omit<DetailFields, "hpo" | "icd11"> & {
    sampleId: number;
    /** Counts the saves. A sample without a row is at 0. */
    version: number;
    hpo: Generated<DetailFields["hpo"]>;
    icd11: Generated<DetailFields["icd11"]>;
  };
  workspaceSettings: {
    workspaceId: number;
    labName: string | null;
    labAddress: string | null;
    /** A data URL. */
    logo: string | null;
    requireTwoReviewers: Generated<boolean>;
  };
  exportChoices: { userId: number; columnKeys: string[] };
}
