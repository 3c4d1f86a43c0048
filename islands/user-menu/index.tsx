import { Building2, Check, CircleUser, LogOut } from "lucide-preact";
import type { VNode } from "preact";
import { Menu, MenuItem } from "../../components/Menu.tsx";
import { useProfile } from "../../components/viewer.ts";
import { roleName } from "../../contract/roles.ts";
import { notify } from "../shared/notify.tsx";
import { useApi } from "../shared/use_api.ts";
import { useQuery } from "../shared/use_query.ts";

export default function UserMenu(): VNode {
  const { user, workspace } = useProfile()!;
  const api = useApi();
  const name = (
    <>
      {`${user.firstName} ${user.lastName}`.trim()}
      <span class="faint">{workspace?.workspace}</span>
    </>
  );
  return (
    <Menu trigger={{ variant: "plain", icon: CircleUser, children: name }}>
      <h4>{user.email}</h4>
      <Workspaces />
      <hr />
      <MenuItem icon={LogOut} onClick={() => thenStartOver(api.call("GET /logout", {}))}>Sign out</MenuItem>
    </Menu>
  );
}

function Workspaces(): VNode {
  const active = useProfile()!.workspace?.workspaceId;
  const api = useApi();
  const { data, error } = useQuery("GET /join_subject", {});
  return (
    <>
      {error && <h4>{error}</h4>}
      {data?.roles.map(({ roleId, roleLevel, workspace, workspaceId }) => (
        <MenuItem
          key={roleId}
          icon={workspaceId === active ? Check : Building2}
          hint={roleName(roleLevel)}
          onClick={() => workspaceId === active || thenStartOver(api.call("POST /join_subject", { roleId }))}
        >
          {workspace}
        </MenuItem>
      ))}
    </>
  );
}

function thenStartOver(call: Promise<unknown>): void {
  call.then(() => location.assign("/"), (error) => notify(error.message));
}
