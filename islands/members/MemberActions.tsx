import { Pencil, Send, UserMinus } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { useProfile } from "../../components/viewer.ts";
import type { Member } from "../../contract/api/members.ts";
import { LAST_OWNER } from "../../contract/member_rules.ts";
import { askToConfirm } from "../shared/ask.tsx";
import { useDialogs } from "../shared/dialog_host.tsx";
import { useAction } from "../shared/use_action.ts";

export function MemberActions({ member, lastOwner }: { member: Member; lastOwner: boolean }): VNode {
  const { userId, email } = member;
  const open = useDialogs();
  const { run } = useAction();
  const isSelf = userId === useProfile()?.user.userId;

  async function remove(): Promise<void> {
    const sure = await askToConfirm({
      title: isSelf ? "Leave this workspace?" : "Remove this member?",
      message: `${email} loses access at once, also through API tokens. Their classes and sign-outs stay.`,
      confirm: "Remove",
      danger: true,
    });
    if (sure && await run("DELETE /members", { userId }) && isSelf) location.assign("/welcome");
  }

  return (
    <div class="row">
      <Button
        small
        variant="plain"
        icon={Send}
        tip="Invite again"
        whyNot={member.lastSignIn !== null && "they have already joined"}
        onClick={() => run("POST /member_invitation", { userId })}
      />
      <Button
        small
        variant="plain"
        icon={Pencil}
        tip="Change access"
        onClick={() => open(() => import("./MemberDialog.tsx"), { member, lastOwner })}
      />
      <Button
        small
        variant="plain"
        icon={UserMinus}
        tip="Remove"
        whyNot={lastOwner && LAST_OWNER}
        onClick={remove}
      />
    </div>
  );
}
