import type { VNode } from "preact";
import type { Chosen } from "../../contract/chosen_findings.ts";
import { cnvAddress } from "../cnv/cnv_key.ts";
import { CnvTable } from "../cnv/CnvTable.tsx";
import PolyTTable from "../poly-t/PolyTTable.tsx";
import { useUrl } from "../shared/url_state.tsx";
import { tabAddress } from "./list_tab.ts";

/** The CNVs and PolyT genotypes of the Preselected or the Signed out tab. */
export default function ChosenFindings({ cnvs, polyT }: Chosen): VNode {
  const url = useUrl();
  return (
    <>
      {cnvs.length > 0 && (
        <div class="chosen-findings">
          <h3>CNV</h3>
          <CnvTable
            rows={cnvs}
            onOpen={(row, igv) => url.set({ ...tabAddress(url, "cnv"), ...cnvAddress(row, igv) })}
          />
        </div>
      )}
      {polyT.length > 0 && (
        <div class="chosen-findings">
          <h3>PolyT</h3>
          <PolyTTable rows={polyT} />
        </div>
      )}
    </>
  );
}
