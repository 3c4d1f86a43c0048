import type { VNode } from "preact";
import { onDemand } from "../shared/on_demand.tsx";
import type { UploadQueue } from "./upload_queue.ts";

const ChosenFiles = onDemand(() => import("./ChosenFiles.tsx"));

export function UploadPanel({ uploads }: { uploads: UploadQueue }): VNode | null {
  return uploads.items.length > 0 || uploads.run?.skipped.length ? <ChosenFiles uploads={uploads} /> : null;
}
