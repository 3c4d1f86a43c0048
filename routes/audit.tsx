import type { VNode } from "preact";
import { ROLE } from "../contract/roles.ts";
import Audit from "../islands/audit/index.tsx";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.owner,
  GET: ({ http }) => ({ title: "Audit log", search: new URL(http.req.url).search }),
});

export default function AuditPage({ title, search }: PageProps<typeof handler>): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      <Island name="audit" of={Audit} props={{ search, provider: false }} />
    </div>
  );
}
