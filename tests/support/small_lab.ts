import { globSync, statSync } from "node:fs";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import { copyCached, GENOMICS } from "./cached_folder.ts";
import { cachedDemoSources } from "./demo_reference.ts";

const SEED = 2;

/** Installs a simulated reference named `small` in a data folder, and makes inputs that fit it. */
export async function smallLab(dataDir) {
  const out = `${dataDir}/inputs`;
  const panel = await cachedDemoSources({ out, seed: SEED });
  const { fasta, genes, assembly } = panel.sources;
  const make = (folder) => buildReference({ out: folder, fasta, genes, assembly });
  await copyCached({ name: "small-reference", sources: GENOMICS, make }, `${dataDir}/references/small`);
  const [sample] = demoSamples(panel, SEED);
  return {
    panel,
    sample,
    /** The paths of one sample's R1 and R2. */
    async reads() {
      // Under this depth Picard takes longer, not less.
      const shallow = { ...sample, sequencing: { ...sample.sequencing, depth: 60 } };
      return (await writeSampleReads(panel, shallow, out)).map(({ path }) => path);
    },
    /** A VCF of so many heterozygous substitutions. */
    vcf(count) {
      const [{ name: contig, length }] = panel.genome.contigs;
      const sites = [...panel.genome.bases(contig, 1, length)].map((ref, index) => [index + 1, ref])
        .filter(([, ref]) => ref !== "N").slice(0, count);
      return [
        "##fileformat=VCFv4.2",
        `##contig=<ID=${contig},length=${length}>`,
        '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
        '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Allele depths">',
        "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tS",
        ...sites.map(([at, ref]) =>
          [contig, at, ".", ref, ref === "A" ? "C" : "A", 50, "PASS", ".", "GT:AD", "0/1:20,18"].join("\t")
        ),
        "",
      ].join("\n");
    },
    /** A new project of this user's workspace, on a workflow of its own. */
    async project({ api }, name) {
      const { workflowId } = await api.call("POST /workflows", {
        workflowName: `${name} panel`,
        reference: "small",
        targets: { filename: "panel.bed", content: Deno.readFileSync(panel.targets.path).toBase64() },
      });
      const created = await api.call("POST /projects", {
        name,
        newWorkflowId: workflowId,
        newTechnologyId: 1,
      });
      return created.projectId;
    },
  };
}

/** A valid FASTQ file of so many reads. Files of one length are each other's mates. */
export function fastq(reads, bases = "ACGTTGCA") {
  return Array.from({ length: reads }, (_, n) => `@read${n}\n${bases}\n+\n${"5".repeat(bases.length)}\n`)
    .join("");
}

/** Every file under a folder. */
export function filesUnder(folder) {
  return globSync("**/*", { cwd: folder }).filter((path) => statSync(`${folder}/${path}`).isFile());
}
