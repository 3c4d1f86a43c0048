import type { VNode } from "preact";
import MyProfile from "../../islands/profile/index.tsx";
import { readTotp } from "../../server/accounts/two_factor.ts";
import { Island, pageHandler, type PageProps } from "../../server/web/page.tsx";

export const handler = pageHandler({
  access: "user",
  GET: async ({ db, session }) => ({ title: "My profile", totp: await readTotp(db, session.userId) }),
});

export default function ProfilePage({ totp }: PageProps<typeof handler>): VNode {
  return <Island name="profile" of={MyProfile} props={{ totp }} />;
}
