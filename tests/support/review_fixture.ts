import { demoSamples } from "../../genomics/simulate/demo_run.ts";
import { Random } from "../../genomics/simulate/random.ts";
import { queueAnalysis } from "../../server/analyses/start_analysis.ts";
import { lockSample } from "../../server/samples/find_sample.ts";
import { DEMO_SEED, installDemoReference } from "./demo_reference.ts";
import { startTestServer } from "./test_server.ts";

/**
 * A test server with the demo's reference, a workflow on its coding exons, and an empty project:
 *
 *     await using lab = await startReviewLab();
 *     const sampleId = await lab.addSample("S1", lab.demoCalls(0));
 */
export async function startReviewLab(environment = {}) {
  await using stack = new AsyncDisposableStack();
  const server = stack.use(await startTestServer(environment));
  const { owner, services } = server;
  const panel = await installDemoReference(server);

  /** A new workflow with a project. Without `bed` it covers the whole genome. */
  async function addProject(name, { bed, padding, user = owner } = {}) {
    const targets = bed && { filename: "targets.bed", content: btoa(bed) };
    const { workflowId } = await user.api.call("POST /workflows", {
      workflowName: name,
      reference: "demo",
      targets,
      padding,
    });
    const { projectId } = await user.api.call("POST /projects", {
      name,
      newWorkflowId: workflowId,
      newTechnologyId: 1,
    });
    return { workflowId, projectId };
  }

  async function finished(user, projectId, isSample, pass) {
    const { sampleId, status, problem } = (await user.settled(projectId)).find(isSample);
    if (problem || status < 10) throw new Error(`The sample stopped at status ${status}: ${problem}`);
    if (pass) await user.api.call("POST /examination_validate", { sampleId, act: "AP" });
    return sampleId;
  }

  const first = await addProject("Panel", { bed: await Deno.readTextFile(panel.targets.path) });
  const running = stack.move();
  return {
    ...server,
    ...first,
    panel,
    addProject,

    /** Uploads calls as a VCF, waits for the import and, unless told otherwise, passes QC. Gives the sample's id. */
    async addSample(name, calls, { pass = true, projectId = first.projectId, user = owner } = {}) {
      await user.upload(projectId, `${name}.vcf`, vcfText(calls));
      const isSample = ({ sampleName }) => sampleName === name;
      const { sampleId } = (await user.api.call("POST /examinations", { projectId })).samples.find(isSample);
      await user.api.call("POST /examination_validate", { sampleId, act: "BP" });
      return await finished(user, projectId, isSample, pass);
    },

    /** Analyses one of the owner's samples again, as if its file now held these calls. */
    async rerun(sampleId, calls, { pass = true } = {}) {
      const { db, store, jobs } = services;
      const { key, projectId } = await db.selectFrom("files").selectAll().where("sampleId", "=", sampleId)
        .where("kind", "=", "input").executeTakeFirstOrThrow();
      await Deno.writeTextFile(store.path(key), vcfText(calls));
      await db.transaction().execute(async (trx) =>
        await queueAnalysis(trx, jobs, owner.actor, await lockSample(trx, owner.actor, sampleId))
      );
      await finished(owner, projectId, (sample) => sample.sampleId === sampleId, pass);
    },

    /** All that one of the six demo samples carries. The first has a pathogenic splice variant in MOCK1. */
    demoCalls: (index) =>
      demoSamples(panel, DEMO_SEED)[index].variants.map(({ allele, genotype }) => ({ ...allele, genotype })),

    /** A substitution of `length` bases. */
    substitution: (contig, position, length = 1) => substitution(panel.genome, contig, position, length),

    /** Known and novel calls of every kind, some with figures missing. */
    randomCalls: (seed, count) => randomCalls(panel, new Random(seed), count),

    /** All rows of a query that fits one page. */
    rows: async (query, user = owner) =>
      (await user.api.call("POST /vars", { pageSize: 1000, ...query })).variants,

    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** A call has an allele's fields and any of `genotype`, `depth`, `vaf`, `abq`, `quality`, `filter`; null is absent. */
export function vcfText(calls) {
  const lines = calls.map(
    ({ genotype = "0/1", depth = 100, vaf = 0.5, abq = 35, quality = 500, filter = "PASS", ...allele }) => {
      const alt = Math.round(depth * vaf);
      const counts = depth === null || vaf === null ? null : `${depth - alt},${alt}`;
      const sample = [genotype, depth, counts, vaf, abq].map((value) => value ?? ".").join(":");
      return [
        allele.contig,
        allele.position,
        ".",
        allele.ref,
        allele.alt,
        quality ?? ".",
        filter,
        ".",
        "GT:DP:AD:AF:ABQ",
        sample,
      ]
        .join("\t");
    },
  );
  return [
    "##fileformat=VCFv4.2",
    '##FILTER=<ID=LowQual,Description="Low call quality">',
    '##FORMAT=<ID=GT,Number=1,Type=String,Description="Genotype">',
    '##FORMAT=<ID=DP,Number=1,Type=Integer,Description="Depth">',
    '##FORMAT=<ID=AD,Number=R,Type=Integer,Description="Depth of each allele">',
    '##FORMAT=<ID=AF,Number=A,Type=Float,Description="Allele fraction">',
    '##FORMAT=<ID=ABQ,Number=A,Type=Float,Description="Mean base quality of the ALT reads">',
    "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\tSAMPLE",
    ...lines,
    "",
  ].join("\n");
}

function substitution(genome, contig, position, length) {
  const ref = genome.bases(contig, position, position + length - 1);
  return {
    contig,
    position,
    ref,
    alt: ref.replace(/./g, (base) => ({ A: "G", G: "A", C: "T" })[base] ?? "C"),
  };
}

function randomCalls({ genome, genes, variants, regions }, random, count) {
  const pick = (items) => items[random.int(0, items.length - 1)];
  const sometimes = (value) => random.int(1, 10) === 1 ? null : value;
  const within = ({ contig, start, end }, length = 1) =>
    substitution(genome, contig, random.int(start, end), length);
  const anywhere = ({ name, length }) => within({ contig: name, start: 1000, end: length - 1000 });
  const inClinvar = variants.filter(({ clinvar }) => clinvar);
  const inTwoGenes = regions.filter(({ name }) => name.startsWith("FABL2"));
  const inRepeats = genes.filter(({ repeat }) => repeat).map(({ contig, transcripts: [{ cds }] }) => {
    const middle = Math.round((cds[1].start + cds[1].end) / 2);
    return { contig, start: middle - 10, end: middle + 10 };
  });
  const kinds = [
    () => pick(variants).allele,
    () => pick(inClinvar).allele,
    () => within(pick(regions), pick([1, 1, 2, 3])),
    () => within(pick(inTwoGenes)),
    () => within(pick(inRepeats)),
    () => within(pick(genes)),
    () => anywhere(pick(genome.contigs)),
  ];
  const alleles = new Map([["unplaced", { contig: "chrUn_x", position: 50, ref: "A", alt: "T" }]]);
  while (alleles.size < count) {
    const allele = pick(kinds)();
    alleles.set(`${allele.contig}:${allele.position}`, allele);
  }
  return [...alleles.values()].map((allele) => ({
    ...allele,
    genotype: pick(["0/1", "0/1", "1|0", "1/1", "1", "./1"]),
    depth: sometimes(random.int(1, 12) * 10),
    vaf: sometimes(pick([0.011, 0.07, 0.29, 0.333, 0.5, 1])),
    abq: sometimes(random.int(20, 40)),
    quality: sometimes(random.int(1, 999)),
    filter: pick(["PASS", "PASS", "PASS", ".", "LowQual"]),
  }));
}
