import type { ComponentChildren, VNode } from "preact";
import { createContext, useContext, useState } from "react";
import { useApi } from "../shared/use_api.ts";
import { useLeaveWarning } from "../shared/use_leave_warning.ts";
import { UploadQueue } from "./upload_queue.ts";

const UploadsContext = createContext<(projectId: number) => UploadQueue>(undefined as never);

export function useUploads(projectId: number): UploadQueue {
  return useContext(UploadsContext)(projectId);
}

/** Holds each project's uploads above the levels, so that they go on while the user looks at something else. */
export function UploadsProvider({ children }: { children: ComponentChildren }): VNode {
  const api = useApi();
  const [queues] = useState(new Map<number, UploadQueue>());
  const [, setChanges] = useState(0);
  useLeaveWarning([...queues.values()].some(({ sending }) => sending));

  function queueOf(projectId: number): UploadQueue {
    if (!queues.has(projectId)) {
      queues.set(
        projectId,
        new UploadQueue(api, projectId, () => setChanges((count) => count + 1)),
      );
    }
    return queues.get(projectId)!;
  }

  return <UploadsContext.Provider value={queueOf}>{children}</UploadsContext.Provider>;
}
