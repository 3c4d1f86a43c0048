import type { ReferenceSource } from "../../contract/reference.ts";

/** What every source is prepared with. */
export interface SourceContext {
  /** The folder of the version being built. */
  dir: string;
  assembly: string;
  onProgress: (message: string) => void;
}

/** What preparing a source tells the manifest. */
export type SourceAccount = Omit<ReferenceSource, "file" | "digest">;
