import { type Command, Option } from "commander";

export function addAnnotateCommand(program: Command): void {
  program.command("annotate")
    .description("Give each allele of a VCF its consequences and HGVS names on every transcript.")
    .argument("<vcf>", "a VCF, plain or gzipped")
    .requiredOption(
      "--reference <dir>",
      "a folder made by `readout reference build` with --fasta and --genes",
    )
    .addOption(
      new Option(
        "--format <format>",
        "a row per allele and transcript, or the VCF with a READOUT key in INFO",
      )
        .choices(["tsv", "vcf"])
        .default("tsv"),
    )
    .addHelpText(
      "after",
      "\nExample:\n  readout annotate calls.vcf.gz --reference data/references/grch38 > calls.tsv",
    )
    .action(annotate);
}

async function annotate(path: string, options: { reference: string; format: "tsv" | "vcf" }): Promise<void> {
  const [{ annotateVcf }, { inputFile }, { openReference }] = await Promise.all([
    import("../../genomics/annotate/annotate_vcf.ts"),
    import("../../genomics/formats/input_file.ts"),
    import("../../genomics/reference/open_reference.ts"),
  ]);
  const reference = await openReference(options.reference);
  const encoder = new TextEncoder();
  const write = (text: string): void => {
    const bytes = encoder.encode(text);
    for (let written = 0; written < bytes.length;) written += Deno.stdout.writeSync(bytes.subarray(written));
  };
  const warnings = await annotateVcf({ vcf: inputFile(path), reference, format: options.format, write });
  for (const warning of warnings) console.error(`warning: ${warning}`);
}
