import { useEffect, useState } from "react";
import type { FilePlace } from "../../contract/collections.ts";
import { useApi } from "../shared/use_api.ts";
import { UploadQueue } from "./upload_queue.ts";

/** Outside any component, so that an upload goes on while the user looks at something else. */
const queues = new Map<string, UploadQueue>();

export function useUploads(place: FilePlace): UploadQueue {
  const api = useApi();
  const [, setChanges] = useState(0);
  const key = [place.collection, place.projectId, place.sampleId, place.externalExaminationId].join();
  const queue = queues.get(key) ?? new UploadQueue(api, place);
  // The server renders for many users, and must keep nothing.
  if (typeof document !== "undefined") queues.set(key, queue);
  useEffect(() => queue.watch(() => setChanges((count) => count + 1)), [key]);
  return queue;
}
