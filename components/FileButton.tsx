import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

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

interface DropAreaProps {
  label: string;
  /** Without it, nothing can be dropped. */
  onFiles?: (files: File[]) => void;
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
        if (claim(event)) onFiles!(await droppedFiles(event.dataTransfer!));
      }}
    >
      {children}
    </div>
  );
}

async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].filter(({ kind }) => kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : [item.getAsFile()!];
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) return [await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a folder's entries a hundred at a time.
  while (true) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...await filesUnder(inner));
  }
}
