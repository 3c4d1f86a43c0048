import type { VNode } from "preact";
import { Select } from "../../components/fields.tsx";
import { type Sharing, SHARING_LABELS, SHARINGS } from "../../contract/family_analysis.ts";
import { useUrl } from "../shared/url_state.tsx";

const OPTIONS = [
  { value: "", label: "Shared and private" },
  ...SHARINGS.map((value) => ({ value, label: SHARING_LABELS[value] })),
];

export function SharingChoice({ sharing }: { sharing?: Sharing }): VNode {
  const url = useUrl();
  return (
    <span class="sharing-choice">
      <Select
        label="Compare the samples"
        options={OPTIONS}
        value={sharing ?? ""}
        onChange={(sharing) => url.set({ sharing, page: undefined })}
      />
    </span>
  );
}
