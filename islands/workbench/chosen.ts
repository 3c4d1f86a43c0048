import type { PolyTRow } from "../../contract/api/poly_t.ts";
import type { CnvFinding } from "../../contract/cnv_findings.ts";
import { SELECTION_STATE } from "../../contract/variant_grid.ts";
import type { Grid } from "./use_grid.ts";

export interface Chosen {
  cnvs: CnvFinding[];
  polyT: PolyTRow[];
}

/** What the Preselected or the Signed out tab lists beside its variants, if anything. */
export function chosenBesideVariants({ tab, data }: Grid): Chosen | undefined {
  if (!data || (tab !== "p" && tab !== "s")) return undefined;
  const cnvs = data.cnvData.filter((row) =>
    tab === "p" ? row.preselected : row.selectionState === SELECTION_STATE.signedOut
  );
  const polyT = data.polyTData.filter((row) => tab === "p" ? row.readyForReport : row.signedOut);
  return cnvs.length + polyT.length > 0 ? { cnvs, polyT } : undefined;
}
