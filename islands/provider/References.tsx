import { Database } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Facts } from "../../components/Facts.tsx";
import { Loading } from "../../components/Loading.tsx";
import { Panel } from "../../components/Panel.tsx";
import { useQuery } from "../shared/use_query.ts";
import { ReferencePanel } from "./ReferencePanel.tsx";

export function References(): VNode {
  const { data, error } = useQuery("GET /admin/references", {});
  if (!data) return <Loading error={error && `The references cannot be loaded. ${error}`} />;
  const { folder, references } = data;
  const build = `readout reference build --out ${folder}/NAME`;
  return (
    <div class="stack">
      {references.length === 0 && (
        <EmptyState icon={Database} title="No reference is installed">
          Nothing can be analysed until one is. Add it as shown below.
        </EmptyState>
      )}
      {references.map((reference) => <ReferencePanel key={reference.name} reference={reference} />)}
      <Panel
        title="Add or update a reference"
        tools={<a href="/guide/operations/references">Guide to references</a>}
        padded
      >
        <p class="soft">
          Run one of these on the server. No restart is needed. When a reference changes, its samples are{" "}
          <a href="/guide/using/updates">annotated again</a>; signed reports stay as signed.
        </p>
        <Facts
          facts={{
            "Public GRCh38": <code>readout reference install grch38 --out {folder}/grch38</code>,
            "Your own files": <code>{build} --fasta genome.fa.gz --genes genes.gff3.gz</code>,
            "16S taxonomy": <code>{build} --taxonomy taxonomy.fa.gz</code>,
            "Update a source": <code>{build} --clinvar clinvar.vcf.gz</code>,
          }}
        />
      </Panel>
    </div>
  );
}
