import type { PolyTRow } from "./api/poly_t.ts";
import type { CnvFinding } from "./cnv_findings.ts";
import { SELECTION_STATE, type Tab } from "./variant_grid.ts";

export interface Chosen {
  cnvs: CnvFinding[];
  polyT: PolyTRow[];
}

/** What the Preselected or the Signed out tab lists beside its variants, if anything. */
export function chosenBesideVariants(
  tab: Tab | undefined,
  { cnvData, polyTData }: { cnvData: CnvFinding[]; polyTData: PolyTRow[] },
): Chosen | undefined {
  if (tab !== "p" && tab !== "s") return undefined;
  const cnvs = cnvData.filter((row) =>
    tab === "p" ? row.preselected : row.selectionState === SELECTION_STATE.signedOut
  );
  const polyT = polyTData.filter((row) => tab === "p" ? row.readyForReport : row.signedOut);
  return cnvs.length + polyT.length > 0 ? { cnvs, polyT } : undefined;
}
