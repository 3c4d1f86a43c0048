import { useMemo } from "react";
import { ApiClient } from "../../client/api_client.ts";
import { useProfile } from "../../components/viewer.ts";
import { WORKSPACE_HEADER } from "../../contract/headers.ts";

export function useApi(): ApiClient {
  const workspaceId = useProfile()?.workspace?.workspaceId;
  return useMemo(
    () =>
      new ApiClient({ origin: "", headers: workspaceId ? { [WORKSPACE_HEADER]: String(workspaceId) } : {} }),
    [workspaceId],
  );
}
