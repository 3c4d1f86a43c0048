import { Building2, ChevronDown, CircleUser, KeyRound, LogOut, UserPen } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useProfile } from "../../components/viewer.ts";
import { roleName } from "../../contract/roles.ts";
import { DialogHost, useDialogs } from "../shared/dialog_host.tsx";
import { notify } from "../shared/notify.tsx";
import { useApi } from "../shared/use_api.ts";

interface Props {
  showWorkspaceId: boolean;
}

export default function UserMenu(props: Props): VNode {
  return (
    <DialogHost>
      <Items {...props} />
    </DialogHost>
  );
}

function Items({ showWorkspaceId }: Props): VNode {
  const { user, workspace, roleLevel } = useProfile()!;
  const api = useApi();
  const openDialog = useDialogs();
  const name = (
    <>
      {`${user.firstName} ${user.lastName}`.trim() || user.email}
      {workspace && <span class="user-workspace truncate faint">{workspace.workspace}</span>}
      <ChevronDown size={13} />
    </>
  );
  const tip = showWorkspaceId && workspace ? `Workspace ID: ${workspace.workspaceId}` : undefined;

  function signOut(): void {
    const leave = (): void => location.assign("/");
    api.call("GET /logout", {}).then(
      leave,
      (error) => error.status === 401 ? leave() : notify(error.message),
    );
  }

  return (
    <Menu trigger={{ variant: "plain", icon: CircleUser, children: name, tip }}>
      <h4>{user.email}{workspace && ` · ${roleName(roleLevel)}`}</h4>
      <MenuItem icon={UserPen} href="/admin/my_profile">My profile</MenuItem>
      <MenuItem icon={KeyRound} onClick={() => openDialog(() => import("./PasswordDialog.tsx"), {})}>
        Change your password
      </MenuItem>
      <MenuItem icon={Building2} href="/join_subject">Choose your Workspace</MenuItem>
      <hr />
      <MenuItem icon={LogOut} onClick={signOut}>Sign out</MenuItem>
    </Menu>
  );
}
