import type { VNode } from "preact";
import { ROLE } from "../contract/roles.ts";
import Members from "../islands/members/index.tsx";
import { listMembers } from "../server/members/list_members.ts";
import { Island, pageHandler, type PageProps } from "../server/web/page.tsx";

export const handler = pageHandler({
  access: ROLE.owner,
  GET: async ({ db, actor }) => ({ title: "Members", initial: await listMembers(db, actor) }),
});

export default function MembersPage({ title, initial }: PageProps<typeof handler>): VNode {
  return (
    <div class="page narrow">
      <h1 class="visually-hidden">{title}</h1>
      <Island name="members" of={Members} props={{ initial }} />
    </div>
  );
}
