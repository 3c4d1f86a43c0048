import { join } from "node:path";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { simulateDemoReference } from "../../genomics/simulate/demo_reference.ts";

const HEADER = [
  "##fileformat=VCFv4.2",
  '##FILTER=<ID=lowq,Description="Quality is \\"low\\"">',
  "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tS",
];

export function vcfLine({ contig, position, ref, alt }, rest = "50.5\tPASS\t.\tGT:DP:AD\t0/1:40:22,18") {
  return `${contig}\t${position}\t.\t${ref}\t${alt}\t${rest}`;
}

export function vcfText(lines) {
  return `${[...HEADER, ...lines].join("\n")}\n`;
}

/** Gives a test server the demo's reference, with a workflow and a project on it. */
export async function demoLab(server) {
  const { owner, services } = server;
  const reference = await simulateDemoReference({ out: join(server.dataDir, "sources"), seed: 1 });
  await buildReference({ out: services.references.folder("demo"), ...reference.sources });
  const targets = { filename: "panel.bed", content: Deno.readFileSync(reference.targets.path).toBase64() };
  const { workflowId } = await owner.api.call("POST /workflows", {
    workflowName: "Panel",
    reference: "demo",
    targets,
  });
  const { projectId } = await owner.api.call("POST /projects", {
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });

  /** Analyses an uploaded sample, and gives its id. */
  async function analyse(name) {
    const { sampleId } = (await owner.settled(projectId)).find(({ sampleName }) => sampleName === name);
    await owner.api.call("POST /examination_validate", { sampleId, act: "BP" });
    const { problem } = (await owner.settled(projectId)).find((sample) => sample.sampleId === sampleId);
    if (problem) throw new Error(problem);
    return sampleId;
  }

  return {
    reference,
    projectId,
    analyse,
    async importVcf(name, text) {
      await owner.upload(projectId, `${name}.vcf`, text);
      return await analyse(name);
    },
    passQc: (sampleId) => owner.api.call("POST /examination_validate", { sampleId, act: "AP" }),
  };
}
