import { identitySteps } from "./support/identity_steps.ts";
import { phenotypeSteps } from "./support/phenotype_steps.ts";
import { startReviewLab } from "./support/review_fixture.ts";

Deno.test("what a sample's calls say of its patient", async (t) => {
  await using lab = await startReviewLab();
  await phenotypeSteps(t, lab);
  await identitySteps(t, lab);
});
