import type { VNode } from "preact";
import { Panel } from "../../components/Panel.tsx";
import { ROLE } from "../../contract/roles.ts";
import { listWork } from "../../server/dashboard/worklists.ts";
import { notFound } from "../../server/errors.ts";
import { pageHandler, type PageProps } from "../../server/web/page.tsx";
import { pageNumber } from "../_lists/page_number.ts";
import { PageLinks } from "../_lists/PageLinks.tsx";
import { SampleTable } from "../_lists/SampleTable.tsx";

const LISTS = [
  { set: "open", title: "Open cases", whenEmpty: "Every analysed sample is signed out." },
  { set: "unfinished", title: "Analysis status", whenEmpty: "No analysis is waiting, running or stopped." },
  {
    set: "finished",
    title: "Finished examinations",
    whenEmpty: "Upload a run into a project, and start its analysis.",
  },
] as const;

export const handler = pageHandler({
  access: ROLE.guest,
  async GET({ db, actor, http }) {
    const list = LISTS.find(({ set }) => set === http.req.param("set"));
    if (!list) throw notFound("list", http.req.param("set")!);
    return { ...list, samples: await listWork(db, actor, list.set, pageNumber(http)) };
  },
});

export default function Worklist({ title, whenEmpty, samples }: PageProps<typeof handler>): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      <Panel title={title}>
        <SampleTable label={title} samples={samples.rows} whenEmpty={whenEmpty} />
        <PageLinks {...samples} />
      </Panel>
    </div>
  );
}
