import { counted } from "../../contract/format.ts";
import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import type { Genome } from "../genome/genome.ts";
import { buildTranscript, listedCdsLength } from "./build_transcript.ts";
import { collectDrafts, type Draft } from "./collect_drafts.ts";
import type { Description } from "./describe_feature.ts";
import { cdsLength, type Transcript } from "./transcript.ts";

const NOTICES = {
  offGenome: "Left out, as the genome has no such contig",
  pastEnd: "Left out, as they run past the end of the genome's contig",
  exceptional: "Left out, as they are marked as exceptions and their parts do not fit together",
  gapped:
    "RefSeq's sequence has an insertion or deletion against the genome, so positions after it may differ",
  slipping: "The CDS skips or repeats bases, so protein changes after that point are not reliable",
};
type Notice = keyof typeof NOTICES;

/** The transcripts of a gene model that lie on the genome, with contigs in the genome's spelling. */
export async function readTranscripts(
  file: InputFile,
  genome: Genome,
): Promise<{ transcripts: Transcript[]; warnings: string[] }> {
  const drafts = await collectDrafts(file);
  const transcripts: Transcript[] = [];
  const notices = new Map<Notice, string[]>();
  const note = (notice: Notice, name: string): void => {
    if (!notices.has(notice)) notices.set(notice, []);
    notices.get(notice)!.push(name);
  };

  for (const [alias, ofContig] of drafts) {
    const contig = genome.contigName(alias);
    const products = [...ofContig.values()].flatMap(({ description }) =>
      description?.matureMirna ? [description] : []
    );
    for (const draft of ofContig.values()) {
      const own = draft.description;
      if (!own) throw undeclared(file, draft.line, draft.key, alias);
      if (own.matureMirna || draft.strand === undefined && !declaresTranscript(own)) continue;

      const built = buildTranscript(draft, own, ancestorsOf(own, ofContig, file, alias), contig ?? alias);
      if ("cause" in built) {
        if (!draft.exceptional) {
          throw InputError.at(file.name, built.line, `${built.cause}. Use a whole, unedited gene model.`);
        }
        note("exceptional", own.accession ?? draft.key);
      } else if (contig === undefined) note("offGenome", `${built.id} on ${alias}`);
      else if (built.end > genome.contigLength(contig)) note("pastEnd", built.id);
      else {
        if (own.gapped) built.caution = "gapped";
        else if (listedCdsLength(draft) !== cdsLength(built)) built.caution = "slipping";
        if (built.caution) note(built.caution, built.id);
        if (built.biotype === "miRNA") {
          const mature = products.filter(({ parent }) => parent === draft.key || parent === own.parent);
          if (mature.length > 0) built.matureMirnas = mature.map(({ span }) => span!);
        }
        transcripts.push(built);
      }
    }
    drafts.delete(alias);
  }

  const warnings = [...notices].map(([notice, names]) =>
    `${file.name}: ${NOTICES[notice]}: ${listed(names)}.`
  );
  if (transcripts.length > 0) return { transcripts, warnings };
  throw new InputError(
    warnings.length === 0
      ? `${file.name} holds no transcripts with exons. Is it a GFF3 or GTF gene model?`
      : `${file.name} has no transcript on this genome. Use the gene model of the same assembly. ${
        warnings[0]
      }`,
  );
}

function declaresTranscript({ type, accession }: Description): boolean {
  return type === "mRNA" || accession !== undefined && /(RNA|transcript)$/.test(type);
}

function ancestorsOf(
  own: Description,
  drafts: Map<string, Draft>,
  file: InputFile,
  contig: string,
): Description[] {
  const ancestors: Description[] = [];
  for (let child = own; child.parent !== undefined;) {
    const parent = drafts.get(child.parent)?.description;
    if (!parent) throw undeclared(file, child.line, child.parent, contig);
    if (ancestors.includes(parent)) {
      throw InputError.at(file.name, child.line, `${child.parent} is its own ancestor. Correct its Parent.`);
    }
    ancestors.push(child = parent);
  }
  return ancestors;
}

function undeclared(file: InputFile, line: number, parent: string, contig: string): InputError {
  const cause = `its parent ${parent} is not declared on ${contig}. Use a whole, unedited gene model.`;
  return InputError.at(file.name, line, cause);
}

function listed(names: string[]): string {
  const count = counted(names.length, "transcript");
  return `${count} (${names.slice(0, 5).join(", ")}${names.length > 5 ? ", ..." : ""})`;
}
