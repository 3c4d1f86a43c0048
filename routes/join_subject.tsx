import type { VNode } from "preact";
import WorkspaceChooser from "../islands/workspace-chooser/index.tsx";
import { listRoles } from "../server/accounts/profile.ts";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: "user",
  GET: async ({ db, session }) => ({ title: "Choose your Workspace", roles: await listRoles(db, session) }),
});

export default function JoinWorkspace({ roles }: PageProps<typeof handler>): VNode {
  return <Island name="workspace-chooser" of={WorkspaceChooser} props={{ roles }} />;
}
