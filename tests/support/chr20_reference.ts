import { inputFile } from "../../genomics/formats/input_file.ts";
import { ensureAlignerIndex } from "../../genomics/reference/aligner_index.ts";
import { buildReference } from "../../genomics/reference/build_reference.ts";
import { openReference } from "../../genomics/reference/open_reference.ts";
import { copyCached, GENOMICS } from "./cached_folder.ts";
import { publicData } from "./public_data.ts";

const fasta = inputFile(publicData("reads/reference-chr20/chr20.fa.gz"));
const genes = inputFile(publicData("reads/reference-chr20/genes.mane.gff3.gz"));

/** Puts into `folder` the reference that the public reads belong to, with the aligner's index. */
export async function installChr20(folder) {
  await copyCached({
    name: "chr20",
    sources: [...GENOMICS, fasta.path, genes.path],
    make: async (out) => await ensureAlignerIndex(await buildReference({ out, fasta, genes })),
  }, folder);
  return await openReference(folder);
}
