export type Tool = "fastp" | "bwa" | "samtools" | "bcftools" | "freebayes" | "picard" | "multiqc" | "vsearch";

export interface MissingTool {
  tool: string;
  aptPackage: string;
}

interface ToolFacts {
  aptPackage: string;
  /** The names that it is installed under, in the order to try. */
  programs: string[];
}

const TOOLS: Record<Tool, ToolFacts> = {
  fastp: { aptPackage: "fastp", programs: ["fastp"] },
  bwa: { aptPackage: "bwa", programs: ["bwa"] },
  samtools: { aptPackage: "samtools", programs: ["samtools"] },
  bcftools: { aptPackage: "bcftools", programs: ["bcftools"] },
  freebayes: { aptPackage: "freebayes", programs: ["freebayes"] },
  // On Debian `picard` is a music tagger.
  picard: { aptPackage: "picard-tools", programs: ["PicardCommandLine", "picard"] },
  multiqc: { aptPackage: "multiqc", programs: ["multiqc"] },
  vsearch: { aptPackage: "vsearch", programs: ["vsearch"] },
};

export const ALL_TOOLS = Object.keys(TOOLS) as Tool[];

/** What `analyseSample` runs. MultiQC is needed only for its reports. */
export const ANALYSIS_TOOLS: Tool[] = ["fastp", "bwa", "samtools", "bcftools", "freebayes", "picard"];

/** The tools that are not on the PATH: of all that Readout uses, unless some are named. */
export async function missingTools(tools = ALL_TOOLS): Promise<MissingTool[]> {
  const programs = await Promise.all(tools.map(findProgram));
  return tools.filter((_, index) => !programs[index])
    .map((tool) => ({ tool, aptPackage: TOOLS[tool].aptPackage }));
}

/** Throws an error that says what to install, unless all of these tools are there. */
export async function requireTools(tools: Tool[]): Promise<void> {
  const missing = await missingTools(tools);
  if (missing.length > 0) throw new Error(installAdvice(missing));
}

export function installAdvice(missing: MissingTool[]): string {
  return `Not installed: ${missing.map(({ tool }) => tool).join(", ")}. On Debian or Ubuntu, run: ` +
    `sudo apt-get install ${missing.map(({ aptPackage }) => aptPackage).join(" ")}`;
}

/** The name under which a tool is installed here. */
export async function findProgram(tool: Tool): Promise<string | undefined> {
  for (const program of TOOLS[tool].programs) {
    // Asking the shell takes a millisecond; starting Java or Python to find out takes a second.
    const { success } = await new Deno.Command("/bin/sh", { args: ["-c", 'command -v "$0"', program] })
      .output();
    if (success) return program;
  }
}
