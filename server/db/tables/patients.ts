import type { Generated } from "kysely";
import type { DetailFields } from "../../../contract/api/sample_details.ts";

export interface PatientTables {
  patients: {
    id: Generated<number>;
    workspaceId: number;
    hash: Generated<string>;
    /** Counts the saves of the card. Relations are apart from it. */
    version: Generated<number>;
    synthetic: Generated<boolean>;
    surname: string | null;
    name: string | null;
    title: string | null;
    pid: string | null;
    birthDate: string | null;
    gender: "M" | "W" | null;
    ethnicId: number | null;
    nationality: string | null;
    insurance: string | null;
    phone: string | null;
    email: string | null;
    street: string | null;
    city: string | null;
    zip: string | null;
    countryId: number | null;
    note: string | null;
    diagnose1: string | null;
    diagnose2: string | null;
    privateNote: string | null;
    icd11: Generated<DetailFields["icd11"]>;
    hpo: Generated<DetailFields["hpo"]>;
    height: number | null;
    weight: number | null;
    pressure: string | null;
    smoker: boolean | null;
    drinker: boolean | null;
    /** Null where it is not known, which is not the same as unaffected. */
    affected: boolean | null;
    carrier: Generated<boolean>;
    deceased: Generated<boolean>;
    motherId: number | null;
    fatherId: number | null;
    /** This and the two sort keys are folded: lower case, without diacritics. */
    searchText: string;
    surnameKey: string | null;
    nameKey: string | null;
    createdAt: Generated<string>;
  };
  externalExaminations: {
    id: Generated<number>;
    workspaceId: number;
    patientId: number;
    version: Generated<number>;
    examTypeId: number | null;
    /** The related NGS examination. */
    sampleId: number | null;
    started: string | null;
    doctor: string | null;
    doctorContact: string | null;
    organisation: string | null;
    description: string | null;
    externalId: string | null;
    createdAt: Generated<string>;
  };
}
