import { type SkippedFolder, whySkipFolder } from "../contract/run_folder.ts";

/** A file from a folder has its path in `webkitRelativePath`. */
export type OnFiles = (files: File[], skipped?: SkippedFolder[]) => void;

type Found = [files: File[], skipped: SkippedFolder[]];

export async function droppedFiles({ items }: DataTransfer): Promise<Found> {
  const found: Found = [[], []];
  await Promise.all(
    [...items].filter(({ kind }) => kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? collect(entry, found) : found[0].push(item.getAsFile()!);
    }),
  );
  return found;
}

async function collect(entry: FileSystemEntry, found: Found): Promise<void> {
  const [files, skipped] = found;
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      return void files.push(Object.defineProperty(file, "webkitRelativePath", { value: path }));
    }
    const reason = path.includes("/") && whySkipFolder(path);
    if (reason) return void skipped.push({ path, reason });
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives a folder's entries a hundred at a time.
    while (true) {
      const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      if (entries.length === 0) return;
      await Promise.all(entries.map((inner) => collect(inner, found)));
    }
  } catch {
    skipped.push({ path, reason: "The browser cannot read it." });
  }
}

/** A folder dialog hands over every file under the folder. This drops those that a drop would not have searched. */
export function withoutSkippedFolders(files: File[]): Found {
  const skipped = new Map<string, SkippedFolder>();
  const kept = files.filter(({ webkitRelativePath }) => {
    const [root, ...folders] = webkitRelativePath.split("/").slice(0, -1);
    let path = root;
    return folders.every((folder) => {
      const reason = whySkipFolder(path += `/${folder}`);
      if (reason) skipped.set(path, { path, reason });
      return !reason;
    });
  });
  return [kept, [...skipped.values()]];
}
