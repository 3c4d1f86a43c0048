import { Layers } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "react";
import { Badge } from "../../components/Badge.tsx";
import { type Column, DataTable } from "../../components/DataTable.tsx";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Tabs } from "../../components/Tabs.tsx";
import type { TranscriptRow } from "../../contract/api/variants.ts";
import { consequenceWords } from "../../contract/consequences.ts";
import { useQuery } from "../shared/use_query.ts";
import { Absent, TwoLines } from "../variant-grid/cells.tsx";
import { IMPACT_TONES, TRANSCRIPT_TAGS } from "../variant-grid/variant_words.ts";
import { VariantDialog, type VariantDialogProps } from "./VariantDialog.tsx";

const SOURCES = [{ key: "0", label: "All" }, { key: "1", label: "RefSeq" }, {
  key: "-1",
  label: "Ensembl",
}] as const;

function plain(
  key: "exon" | "intron" | "cdnaPosition" | "cdsPosition" | "proteinPosition" | "distance",
  header: string,
): Column<TranscriptRow> {
  return { key, header, numeric: true, cell: (row) => row[key] ?? <Absent /> };
}

const COLUMNS: Column<TranscriptRow>[] = [
  {
    key: "gene",
    header: "Gene",
    cell: (row) => <TwoLines first={<strong>{row.gene}</strong>} second={row.biotype.replaceAll("_", " ")} />,
  },
  {
    key: "transcript",
    header: "Transcript",
    cell: (row) => (
      <TwoLines
        first={<span class="mono">{row.transcript}</span>}
        second={[
          row.transcriptTag && TRANSCRIPT_TAGS[row.transcriptTag],
          row.refseq,
          row.transcriptCaution && "check HGVS",
          row.shown && "shown",
        ]
          .filter(Boolean).join(" · ")}
      />
    ),
  },
  {
    key: "hgvs",
    header: "HGVSc / HGVSp",
    cell: (row) => (
      <span class="mono">
        <TwoLines first={row.hgvsc ?? <Absent />} second={row.hgvsp} />
      </span>
    ),
  },
  {
    key: "impact",
    header: "Impact",
    cell: ({ impact }) => impact && <Badge tone={IMPACT_TONES[impact]}>{impact}</Badge>,
  },
  {
    key: "consequence",
    header: "Consequence",
    cell: (row) => <span class="prose">{row.consequences.map(consequenceWords).join(", ")}</span>,
  },
  plain("exon", "Exon"),
  plain("intron", "Intron"),
  plain("cdnaPosition", "cDNA"),
  plain("cdsPosition", "CDS"),
  plain("proteinPosition", "Protein"),
  {
    key: "codons",
    header: "Codons",
    cell: (row) => (
      <span class="mono">
        <TwoLines first={row.codons ?? <Absent />} second={row.aminoAcids} />
      </span>
    ),
  },
  plain("distance", "Distance"),
];

export function TranscriptsDialog({ row, onClose }: VariantDialogProps): VNode {
  const [source, setSource] = useState<typeof SOURCES[number]["key"]>("0");
  const { data, error, stale } = useQuery("POST /anots", {
    sampleId: row.sampleId,
    variantId: row.variantId,
    er: Number(source),
  });
  return (
    <VariantDialog title="Transcripts" size="huge" row={row} onClose={onClose}>
      <Tabs label="Source" tabs={SOURCES} value={source} onChange={setSource} />
      <DataTable
        label="Transcripts"
        columns={COLUMNS}
        rows={data?.anots}
        stale={stale}
        error={error}
        rowKey={({ transcript }) => transcript!}
        isActive={({ shown }) => shown}
        rowTone={({ er }) => er > 0 ? "success" : er < 0 ? "danger" : undefined}
        empty={
          <EmptyState icon={Layers} title="No transcript in reach">
            The gene model has none of this kind near the variant.
          </EmptyState>
        }
      />
    </VariantDialog>
  );
}
