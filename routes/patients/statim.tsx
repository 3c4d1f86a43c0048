import type { VNode } from "preact";
import { Panel } from "../../components/Panel.tsx";
import { ROLE } from "../../contract/roles.ts";
import { listWork, STATIM_HOURS } from "../../server/dashboard/worklists.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";
import { pageNumber } from "../_lists/page_number.ts";
import { PageLinks } from "../_lists/PageLinks.tsx";
import { SampleTable } from "../_lists/SampleTable.tsx";

export const handler = pageHandler({
  access: ROLE.guest,
  GET: async ({ db, actor, http }) => ({
    title: "Statim",
    samples: await listWork(db, actor, "statim", pageNumber(http)),
  }),
});

export default function Statim({ title, samples }: PageProps<typeof handler>): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      <Panel
        title={title}
        note={`To be signed out within ${STATIM_HOURS} hours of their upload`}
      >
        <SampleTable
          label="Statim samples"
          samples={samples.rows}
          whenEmpty="No statim sample is waiting. Mark one as statim in its details."
        />
        <PageLinks {...samples} />
      </Panel>
    </div>
  );
}
