import { CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { EmptyState } from "../../components/EmptyState.tsx";
import { Panel } from "../../components/Panel.tsx";
import { ROLE } from "../../contract/roles.ts";
import { newPathogenicCalls } from "../../server/lab_calls/new_pathogenic.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";
import { CallTable } from "../_lists/CallTable.tsx";
import { pageNumber } from "../_lists/page_number.ts";

export const handler = pageHandler({
  access: ROLE.viewer,
  GET: async ({ db, actor, http }) => ({
    title: "New pathogenic variants",
    calls: await newPathogenicCalls(db, actor, pageNumber(http)),
  }),
});

export default function NewPathogenic({ title, calls }: PageProps<typeof handler>): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      <Panel
        title={title}
        note="In open cases: pathogenic or likely so in ClinVar, and not yet classified by your lab"
      >
        <CallTable
          label={title}
          calls={calls}
          empty={
            <EmptyState icon={CircleCheck} title="No variants found">
              A variant that ClinVar does not know is never listed here.
            </EmptyState>
          }
        />
      </Panel>
    </div>
  );
}
