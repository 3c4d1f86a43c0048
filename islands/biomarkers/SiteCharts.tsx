import type { VNode } from "preact";
import { useState } from "react";
import { Pagination } from "../../components/Pagination.tsx";
import type { MsiScore, ScoredSite } from "../../contract/biomarker_results.ts";
import { SiteChart } from "./SiteChart.tsx";

const PAGE_SIZE = 8;

export function SiteCharts({ score, sites }: { score: MsiScore; sites: ScoredSite[] }): VNode {
  const [page, setPage] = useState(1);
  const control = score.against === "normal" ? `Normal ${score.controls[0]}` : "Baseline";
  return (
    <section class="stack" aria-label="Repeat lengths">
      <div class="row">
        <h3>Repeat lengths</h3>
        <span class="soft small">
          Share of the spanning reads by length in bases,{" "}
          {sites.length < score.sites ? `at the ${sites.length} most shifted sites` : "unstable sites first"}
        </span>
        <span class="site-key push" data-series="tumour">This sample</span>
        <span class="site-key" data-series="control">{control}</span>
      </div>
      <div class="site-charts">
        {sites.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((site) => (
          <SiteChart key={`${site.contig}:${site.start}`} site={site} />
        ))}
      </div>
      <Pagination
        total={sites.length}
        page={page}
        pageSize={PAGE_SIZE}
        pageSizes={[PAGE_SIZE]}
        onPage={setPage}
        onPageSize={() => {}}
      />
    </section>
  );
}
