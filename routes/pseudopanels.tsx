import type { VNode } from "preact";
import { ROLE } from "../contract/roles.ts";
import Pseudopanels from "../islands/pseudopanels/index.tsx";
import { listPanels } from "../server/panels/find_panels.ts";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.viewer,
  GET: async ({ db, actor }) => ({ title: "Pseudopanels", initial: await listPanels(db, actor, true) }),
});

export default function PseudopanelsPage({ title, initial }: PageProps<typeof handler>): VNode {
  return (
    <div class="page narrow">
      <h1 class="visually-hidden">{title}</h1>
      <Island name="pseudopanels" of={Pseudopanels} props={{ initial }} />
    </div>
  );
}
