import type { VNode } from "preact";
import { ROLE } from "../contract/roles.ts";
import Updates from "../islands/updates/index.tsx";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.viewer,
  GET: ({ http }) => ({ title: "Annotation updates", search: new URL(http.req.url).search }),
});

export default function UpdatesPage({ title, search }: PageProps<typeof handler>): VNode {
  return (
    <div class="page">
      <h1 class="visually-hidden">{title}</h1>
      <Island name="updates" of={Updates} props={{ search }} />
    </div>
  );
}
