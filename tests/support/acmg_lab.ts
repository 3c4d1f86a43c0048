import { testGeneSources } from "../../genomics/acmg/test_gene.ts";
import { testSources } from "../../genomics/reference/test_sources.ts";
import { startReviewLab } from "./review_fixture.ts";

/** A review lab that also has a small reference of one gene, which is not synthetic, and a loopback GeneBe. */
export async function startAcmgLab(answer, environment = {}) {
  await using stack = new AsyncDisposableStack();
  const genebe = { requests: [], answer };
  const server = stack.use(Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const asked = {
      url: new URL(request.url),
      authorization: request.headers.get("Authorization"),
      variants: await request.json(),
    };
    genebe.requests.push(asked);
    return await genebe.answer(asked.variants);
  }));
  const lab = stack.use(
    await startReviewLab({
      ...environment,
      READOUT_GENEBE_URL: `http://127.0.0.1:${server.addr.port}/v1/variants`,
    }),
  );
  using sources = testSources();
  const gene = testGeneSources(sources, {
    clinvar: ["65A>G Pathogenic 3", "72A>C Pathogenic"],
    gnomad: ["73A>G 9000/100000"],
    revel: ["72A>T 0.8"],
  });
  await sources.build({ ...gene.build, out: lab.services.references.folder("gene") });

  async function addGeneProject(name, user = lab.owner) {
    const { workflowId } = await user.api.call("POST /workflows", { workflowName: name, reference: "gene" });
    return (await user.api.call("POST /projects", { name, newWorkflowId: workflowId, newTechnologyId: 1 }))
      .projectId;
  }

  const geneProjectId = await addGeneProject("Gene");
  const running = stack.move();
  return {
    ...lab,
    genebe,
    gene,
    geneProjectId,
    addGeneProject,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
