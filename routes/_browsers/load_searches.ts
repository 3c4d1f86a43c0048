import type { z } from "zod";
import { ExamSearch, LabVariantSearch } from "../../contract/api/browsers.ts";
import type { ROLE } from "../../contract/roles.ts";
import type { ExamSearchProps } from "../../islands/browsers/ExamSearch.tsx";
import { examQuery, variantQuery } from "../../islands/browsers/queries.ts";
import type { VariantSearchProps } from "../../islands/browsers/VariantSearch.tsx";
import { findExams } from "../../server/browsers/find_exams.ts";
import { Refused } from "../../server/errors.ts";
import { findVariants } from "../../server/lab_calls/find_variants.ts";
import type { RequestScope } from "../../server/web/handlers.ts";
import { listWorkflows } from "../../server/workflows/workflows.ts";

type Request = RequestScope<typeof ROLE.guest>;

export async function loadExamSearch(
  { services, db, actor, http }: Request,
  look: Pick<ExamSearchProps, "title" | "pageSize">,
): Promise<ExamSearchProps> {
  const input = examQuery((name) => http.req.query(name), look.pageSize);
  const workflows = await listWorkflows(db, actor);
  return {
    ...look,
    workflows: workflows.map(({ workflowId, workflowName }) => ({ workflowId, workflowName })),
    rendered: await answer(ExamSearch, input, (query) => findExams(services, actor, query)),
  };
}

/** The caller has checked that the actor is a viewer. */
export async function loadVariantSearch(
  { services, actor, http }: Request,
  look: Omit<VariantSearchProps, "rendered">,
): Promise<VariantSearchProps> {
  const input = variantQuery((name) => http.req.query(name), look.pageSize);
  if (look.needsText && !input.searchText) return look;
  return {
    ...look,
    rendered: await answer(LabVariantSearch, input, (query) => findVariants(services, actor, query)),
  };
}

/** A search that is refused is left to the island, which asks again and shows why beside its fields. */
async function answer<Schema extends z.ZodType, Input, Output>(
  schema: Schema,
  input: Input,
  search: (query: z.output<Schema>) => Promise<Output>,
): Promise<{ input: Input; output: Output } | undefined> {
  const query = schema.safeParse(input);
  try {
    return query.success ? { input, output: await search(query.data) } : undefined;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
