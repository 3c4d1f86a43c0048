import { FileUp, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../components/Button.tsx";
import { FileButton } from "../../components/FileButton.tsx";

interface Props {
  label: string;
  /** Shown until a file is chosen. */
  hint: string;
  optional: boolean;
  file?: File;
  onChange: (file?: File) => void;
}

export function FileField({ label, hint, optional, file, onChange }: Props): VNode {
  return (
    <div class="field" data-wide="true" role="group" aria-label={label}>
      <span class="field-label">{label} {optional && <small>optional</small>}</span>
      <div class="row">
        <FileButton icon={FileUp} onFiles={([chosen]) => onChange(chosen)}>Choose file</FileButton>
        <span class={file ? "truncate" : "faint"}>{file?.name ?? hint}</span>
        {file && <Button small variant="plain" icon={X} tip="Remove the file" onClick={() => onChange()} />}
      </div>
    </div>
  );
}
