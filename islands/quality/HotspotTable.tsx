import { Check, SearchX, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import { useFormat } from "../../components/viewer.ts";
import type { HotspotRow } from "../../contract/api/quality.ts";
import { Frame, MAX_HEIGHT } from "./coverage_tables.tsx";

export function HotspotTable({ hotspots, minDepth }: { hotspots: HotspotRow[]; minDepth: number }): VNode {
  const { integer, decimal } = useFormat();
  const [{ search, page, pageSize }, setView] = useState({ search: "", page: 1, pageSize: 100 });
  const wanted = search.trim().toLowerCase();
  const rows = hotspots.filter((row) =>
    [row.name, row.gene, placeOf(row)].join(" ").toLowerCase().includes(wanted)
  )
    .sort((a, b) => Number(a.state === "covered") - Number(b.state === "covered"));
  const states = {
    covered: <Badge tone="success" icon={Check}>Covered</Badge>,
    low: <Badge tone="danger" icon={X}>Below {integer(minDepth)}×</Badge>,
    outside: <Badge tone="danger" icon={X}>Outside the targets</Badge>,
  };
  const columns: Column<HotspotRow>[] = [
    { key: "gene", header: "Gene", cell: ({ gene }) => <strong>{gene}</strong> },
    { key: "name", header: "Hotspot", grow: true, cell: ({ name }) => name },
    {
      key: "place",
      header: "Bases",
      tip: "1-based and inclusive",
      cell: (row) => <span class="mono">{placeOf(row)}</span>,
    },
    { key: "lowest", header: "Lowest", numeric: true, cell: (row) => `${integer(row.minCoverage)}×` },
    { key: "mean", header: "Mean", numeric: true, cell: (row) => `${decimal(row.meanCoverage)}×` },
    { key: "state", header: "Coverage", cell: ({ state }) => states[state] },
  ];
  return (
    <Frame
      search={
        <SearchInput
          label="Gene or hotspot"
          value={search}
          onChange={(search) => setView({ search, page: 1, pageSize })}
        />
      }
      note="Depth as the caller sees it. Hotspots where a variant can be missed come first."
    >
      <DataTable
        label="Hotspot coverage"
        columns={columns}
        rows={rows.slice((page - 1) * pageSize, page * pageSize)}
        rowKey={placeOf}
        maxHeight={MAX_HEIGHT}
        empty={
          <EmptyState icon={SearchX} title="No hotspot matches">Try part of a name or of a gene.</EmptyState>
        }
      />
      <Pagination
        total={rows.length}
        {...{ page, pageSize }}
        pageSizes={[25, 100, 500]}
        onPage={(page) => setView({ search, page, pageSize })}
        onPageSize={(pageSize) => setView({ search, page: 1, pageSize })}
      />
    </Frame>
  );
}

function placeOf({ contig, firstBase, lastBase }: HotspotRow): string {
  return `${contig}:${firstBase}${lastBase > firstBase ? `-${lastBase}` : ""}`;
}
