import { ANALYSIS_TYPE } from "../../contract/workflows.ts";

/** A project of a review lab on a new workflow of that type. With an `assay`, it covers the demo's coding exons. */
export async function addTypedProject({ owner: { api }, panel }, name, type, assay) {
  const { workflowId } = await api.call("POST /workflows", {
    workflowName: name,
    analysisType: ANALYSIS_TYPE[type],
    reference: "demo",
    assay,
    targets: assay &&
      { filename: "targets.bed", content: (await Deno.readFile(panel.targets.path)).toBase64() },
  });
  const { projectId } = await api.call("POST /projects", {
    name,
    newWorkflowId: workflowId,
    newTechnologyId: 1,
  });
  return { workflowId, projectId };
}
