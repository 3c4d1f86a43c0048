import { FolderUp } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "react";
import { Button, type ButtonProps } from "./Button.tsx";
import { droppedFiles, type OnFiles, withoutSkippedFolders } from "./chosen_files.ts";

interface FileButtonProps extends ButtonProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current!.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files!];
          // Else the same file could not be chosen twice in a row.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

export function FolderButton({ onFiles, ...button }: ButtonProps & { onFiles: OnFiles }): VNode {
  // Held, or the input could be collected while its dialog is open.
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    const picker = input.current = document.createElement("input");
    picker.type = "file";
    picker.webkitdirectory = true;
    picker.onchange = () => onFiles(...withoutSkippedFolders([...picker.files!]));
    picker.click();
  }
  return <Button icon={FolderUp} {...button} onClick={choose}>Upload folder</Button>;
}

interface DropAreaProps {
  label: string;
  /** Without it, nothing can be dropped. */
  onFiles?: OnFiles;
  children: ComponentChildren;
}

/** Takes files and whole folders that are dropped anywhere on its content. */
export function DropArea({ label, onFiles, children }: DropAreaProps): VNode {
  const [over, setOver] = useState(false);
  const claim = (event: DragEvent): boolean => {
    if (!onFiles || !event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  return (
    <div
      class="drop-area"
      data-over={over ? label : undefined}
      onDragOver={(event) => setOver(claim(event))}
      onDragLeave={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || setOver(false)}
      onDrop={async (event) => {
        setOver(false);
        if (claim(event)) onFiles!(...await droppedFiles(event.dataTransfer!));
      }}
    >
      {children}
    </div>
  );
}
