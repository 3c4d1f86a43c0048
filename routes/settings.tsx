import type { VNode } from "preact";
import { ROLE } from "../contract/roles.ts";
import Settings from "../islands/settings/index.tsx";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";
import { readWorkspaceSettings } from "../server/workspace_settings/workspace_settings.ts";

export const handler = pageHandler({
  access: ROLE.owner,
  GET: async ({ db, actor }) => ({ title: "Settings", initial: await readWorkspaceSettings(db, actor) }),
});

export default function SettingsPage({ initial }: PageProps<typeof handler>): VNode {
  return <Island name="settings" of={Settings} props={{ initial }} />;
}
