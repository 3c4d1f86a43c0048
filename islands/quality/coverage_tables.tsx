import { CircleCheck, SearchX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { SearchInput } from "../../components/fields.tsx";
import { Pagination } from "../../components/Pagination.tsx";
import type { Tone } from "../../components/tone.ts";
import { useFormat } from "../../components/viewer.ts";
import type { CoverageTotals, GapRow, TargetRow } from "../../contract/api/quality.ts";
import type { Format } from "../../contract/format.ts";
import { useCoverage } from "./use_coverage.ts";

interface Props {
  sampleId: number;
  minDepth: number;
}

type Figure = Exclude<keyof CoverageTotals, "count">;
type Printers = Record<Figure, (value: number | null) => string>;

export const MAX_HEIGHT = 700;

const HEADERS: Record<Figure, string> = {
  length: "Length (bp)",
  minCoverage: "Lowest",
  meanCoverage: "Mean",
  maxCoverage: "Highest",
  fraction0x: "Bases at 0×",
  readCount: "Reads",
};

const PLACE: Column<TargetRow | GapRow> = {
  key: "place",
  header: "Bases",
  tip: "1-based and inclusive",
  sort: true,
  cell: (row) => <span class="mono">{placeOf(row)}</span>,
};

export function TargetTable({ sampleId, minDepth }: Props): VNode {
  const format = useFormat();
  const { data, table, search, pagination } = useCoverage("GET /examination_qc_targets", sampleId);
  const columns: Column<TargetRow>[] = [
    { key: "name", header: "Target", sort: true, grow: true, cell: (row) => row.name },
    PLACE,
    { key: "gc", header: "GC", sort: true, numeric: true, cell: (row) => format.percent(row.gc, 0) },
    ...(Object.keys(HEADERS) as Figure[]).map((key) => figureColumn(key, format)),
  ];
  const rowTone = ({ minCoverage }: TargetRow): Tone | undefined =>
    minCoverage === 0 ? "danger" : minCoverage < minDepth ? "warning" : undefined;
  return (
    <Frame
      search={<SearchInput label="Target or chr:position" {...search} />}
      note={`Coverage as Picard counts it. A target is marked where its lowest is below ${minDepth}×.`}
    >
      <DataTable
        label="Target coverage"
        {...table}
        {...{ columns, rowTone }}
        rows={data?.rows}
        rowKey={placeOf}
        totals={totalsRow(data?.totals, format)}
        maxHeight={MAX_HEIGHT}
        empty={
          <EmptyState icon={SearchX} title="No target matches">Try part of a name, or a position.</EmptyState>
        }
      />
      <Pagination {...pagination} />
    </Frame>
  );
}

export function GapTable({ sampleId, minDepth }: Props): VNode {
  const format = useFormat();
  const { data, table, search, pagination } = useCoverage("GET /examination_qc_gaps", sampleId);
  const perGene = (print: (place: GapRow["genes"][number]) => ComponentChildren) => (row: GapRow): VNode[] =>
    row.genes.map((place) => <div key={place.gene}>{print(place)}</div>);
  const columns: Column<GapRow>[] = [
    { key: "name", header: "Gene", sort: true, cell: perGene(({ gene }) => <strong>{gene}</strong>) },
    { key: "transcript", header: "Transcript", cell: perGene(({ transcript }) => <code>{transcript}</code>) },
    { key: "exon", header: "Exon", cell: perGene(({ exon }) => exon ?? "intron") },
    PLACE,
    { key: "target", header: "Target", grow: true, cell: (row) => <span class="soft">{row.name}</span> },
    ...(["length", "minCoverage", "meanCoverage"] as const).map((key) => figureColumn(key, format)),
  ];
  return (
    <Frame
      search={<SearchInput label="Gene or chr:position" {...search} />}
      note={`Target bases below ${minDepth}× as the caller sees them. A variant here can be missed.`}
    >
      <DataTable
        label="Under-covered regions"
        {...table}
        columns={columns}
        rows={data?.rows}
        rowKey={placeOf}
        rowTone={({ minCoverage }) => minCoverage === 0 ? "danger" : undefined}
        totals={totalsRow(data?.totals, format)}
        maxHeight={MAX_HEIGHT}
        empty={search.value
          ? (
            <EmptyState icon={SearchX} title="No region matches">
              A gene outside the targets has none either. Check that it is among the workflow's genes.
            </EmptyState>
          )
          : <EmptyState icon={CircleCheck} title={`Every target base is covered at ${minDepth}× or more`} />}
      />
      <Pagination {...pagination} />
    </Frame>
  );
}

export function Frame(
  { search, note, children }: { search: VNode; note: string; children: ComponentChildren },
): VNode {
  return (
    <div class="coverage-table stack">
      <div class="row">
        {search}
        <span class="faint small push">{note}</span>
      </div>
      {children}
    </div>
  );
}

function placeOf({ contig, firstBase, lastBase }: TargetRow | GapRow): string {
  return `${contig}:${firstBase}-${lastBase}`;
}

function printers(integer: (value: number | null) => string, { decimal, percent }: Format): Printers {
  const depth = (value: number | null): string => `${integer(value)}×`;
  return {
    length: integer,
    minCoverage: depth,
    meanCoverage: (value) => `${decimal(value)}×`,
    maxCoverage: depth,
    fraction0x: percent,
    readCount: integer,
  };
}

function figureColumn<Key extends Figure>(key: Key, format: Format): Column<Record<Key, number>> {
  const print = printers(format.integer, format)[key];
  return { key, header: HEADERS[key], sort: true, numeric: true, cell: (row) => print(row[key]) };
}

/** The sums group their thousands with spaces, whatever the locale. */
function totalsRow(totals: CoverageTotals | undefined, format: Format): Record<string, string> | undefined {
  if (!totals?.count) return undefined;
  const spaced = (value: number | null): string => String(value).replace(/\B(?=(\d{3})+$)/g, "\u00a0");
  const cells = Object.entries(printers(spaced, format)).map((
    [key, print],
  ) => [key, print(totals[key as Figure])]);
  return { name: `Total of ${spaced(totals.count)}`, ...Object.fromEntries(cells) };
}
