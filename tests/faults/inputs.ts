import { smallLab } from "../support/small_lab.ts";

const VCFS = 5;
/** Ten batches. Each VCF shares half of its sites with the next. */
const CALLS = 10_000;

/** A reference, and the contents of which samples are made: `reads` and `calls0` to `calls4`. */
export async function makeInputs(folder) {
  const lab = await smallLab(folder);
  const [r1, r2] = (await lab.reads()).map((path) => Deno.readFileSync(path));
  const lines = lab.vcf(CALLS / 2 * (VCFS + 1)).trimEnd().split("\n");
  const header = lines.splice(0, lines.findIndex((line) => !line.startsWith("#")));
  const vcfs = Array.from({ length: VCFS }, (_, n) => {
    const text = [...header, ...lines.slice(n * CALLS / 2, n * CALLS / 2 + CALLS), ""].join("\n");
    return [`calls${n}`, { ".vcf": new TextEncoder().encode(text) }];
  });
  return {
    references: `${folder}/references`,
    vcfs: vcfs.map(([name]) => name),
    /** Each one's files, by the ends of their names. */
    contents: {
      reads: { "_S1_L001_R1_001.fastq.gz": r1, "_S1_L001_R2_001.fastq.gz": r2 },
      ...Object.fromEntries(vcfs),
    },
    /** The ids of three new projects. Without targets, every call of a VCF counts in-house. */
    async projects(owner) {
      const { workflowId } = await owner.api.call("POST /workflows", {
        workflowName: "Genome",
        reference: "small",
        assay: "genome",
      });
      const create = async (name) =>
        (await owner.api.call("POST /projects", { name, newWorkflowId: workflowId, newTechnologyId: 1 }))
          .projectId;
      return {
        reads: await lab.project(owner, "Reads"),
        calls: await create("Calls"),
        again: await create("Again"),
      };
    },
  };
}
