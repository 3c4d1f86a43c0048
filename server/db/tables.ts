import type { AccountTables } from "./tables/accounts.ts";
import type { AcmgTables } from "./tables/acmg.ts";
import type { AuditTables } from "./tables/audit.ts";
import type { CallTables } from "./tables/calls.ts";
import type { PatientTables } from "./tables/patients.ts";
import type { ProjectTables } from "./tables/projects.ts";
import type { QualityTables } from "./tables/quality.ts";
import type { ReviewTables } from "./tables/review.ts";
import type { BiomarkersTables } from "./tables/biomarkers.ts";
import type { CnvTables } from "./tables/cnv.ts";
import type { PolyTTables } from "./tables/poly_t.ts";
import type { MicrobiomeTables } from "./tables/microbiome.ts";
import type { FamiliesTables } from "./tables/families.ts";
import type { BrowsersTables } from "./tables/browsers.ts";
import type { UpdatesTables } from "./tables/updates.ts";
import type { IdentityTables } from "./tables/identity.ts";
import type { SignOutTables } from "./tables/sign_outs.ts";
import type { JobsTables } from "./tables/jobs.ts";
import type { StoreTables } from "./tables/store.ts";
import type { OperationsTables } from "./tables/operations.ts";

/** The tables as the migrations leave them, in camelCase. */
export interface Tables
  extends
    AccountTables,
    AcmgTables,
    AuditTables,
    ProjectTables,
    CallTables,
    QualityTables,
    ReviewTables,
    SignOutTables,
    BiomarkersTables,
    CnvTables,
    PolyTTables,
    MicrobiomeTables,
    FamiliesTables,
    BrowsersTables,
    UpdatesTables,
    IdentityTables,
    JobsTables,
    StoreTables,
    OperationsTables,
    PatientTables {}
