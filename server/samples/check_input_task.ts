import { checkLane } from "../../genomics/formats/fastq/check_fastq.ts";
import type { InputFile } from "../../genomics/formats/input_file.ts";
import { readVcf } from "../../genomics/formats/vcf/read_vcf.ts";

export default async function checkInputTask(
  { files, isVcf }: { files: InputFile[]; isVcf: boolean },
): Promise<void> {
  if (isVcf) { for await (const _ of (await readVcf(files[0])).records); }
  else await checkLane({ r1: files[0], r2: files[1] });
}
