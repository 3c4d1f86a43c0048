import type { VNode } from "preact";
import { type FileGroups, parseFileName } from "../../contract/read_files.ts";
import type { UploadItem, UploadQueue } from "./upload_queue.ts";
import { UploadRow } from "./UploadRow.tsx";

const NAMED = 4;

/** Input files under the samples that they will make. */
export function PairedFiles(
  { uploads, groups: { samples, setAside } }: { uploads: UploadQueue; groups: FileGroups<UploadItem> },
): VNode {
  const bySample = Map.groupBy(uploads.items, ({ name }) => {
    const parsed = parseFileName(name);
    return parsed.kind === "set_aside" ? undefined : parsed.sample;
  });
  // Once files have arrived, their sample's status says whether a mate is really missing.
  const unsent = new Set(uploads.unsent);
  return (
    <ul class="plain-list upload-samples">
      {samples.map(({ name, missing, conflict }) => (
        <li key={name}>
          <strong class="truncate">{name}</strong>
          <div class="stack tight">
            {bySample.get(name)!.toSorted((a, b) => a.name.localeCompare(b.name))
              .map((item, index) => <UploadRow key={index} item={item} uploads={uploads} />)}
            {bySample.get(name)!.some((item) => unsent.has(item)) &&
              missing.map((mate) => (
                <p key={mate} class="toned small" data-tone="warning">
                  Its mate {mate} is not among these files.
                </p>
              ))}
            {conflict && <p class="toned small" data-tone="danger">{conflict}</p>}
          </div>
        </li>
      ))}
      {setAside.length > 0 && (
        <li>
          <span class="soft">Set aside</span>
          <div class="stack tight">
            {[...Map.groupBy(setAside, ({ reason }) => reason)].map(([reason, group]) => {
              const names = group.slice(0, NAMED).map(({ file }) => file.name);
              return (
                <p key={reason} class="soft small">
                  <span class="mono">{names.join(", ")}</span>
                  {group.length > NAMED && ` and ${group.length - NAMED} more`}: {reason}
                </p>
              );
            })}
          </div>
        </li>
      )}
    </ul>
  );
}
