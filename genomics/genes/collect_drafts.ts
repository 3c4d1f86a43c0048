import { InputError } from "../formats/input_error.ts";
import type { InputFile } from "../formats/input_file.ts";
import { attribute, attributeValues, detectDialect, type Dialect } from "./attributes.ts";
import { describeFeature, type Description, versioned } from "./describe_feature.ts";
import { detached, type Feature, readFeatures } from "./read_features.ts";

/** What the file has said of one gene or transcript. Its lines may come in any order. */
export interface Draft {
  key: string;
  /** The first line that names it. */
  line: number;
  description?: Description;
  /** Start, end and line of each part, flat: a human gene model has millions. */
  exons: number[];
  cds: number[];
  /** The strand of its parts. */
  strand?: string;
  /** The 5' end of the CDS, and what the line that holds it says. */
  cdsHead?: { position: number; phase: number; partial: boolean };
  protein?: string;
  selenocysteines?: number[];
  /** NCBI marks it as one that the genome does not spell out in the usual way. */
  exceptional?: boolean;
}

/** By contig, then by ID: some releases reuse an ID on X and Y. */
export type Drafts = Map<string, Map<string, Draft>>;

const PARTS = new Set(["exon", "pseudogenic_exon", "CDS", "stop_codon"]);
const SELENOCYSTEINE = /selenocysteine$/i;
const IRRELEVANT =
  /UTR|codon|match$|^(biological_)?region$|^(chromosome|scaffold|intron|enhancer|silencer)$/i;

/** Reads Ensembl, GENCODE or NCBI GFF3 or GTF, telling them apart by content. */
export async function collectDrafts(file: InputFile): Promise<Drafts> {
  const drafts: Drafts = new Map();
  let dialect: Dialect | undefined;

  const draftOf = (feature: Feature, key: string): Draft => {
    let ofContig = drafts.get(feature.contig);
    if (!ofContig) drafts.set(detached(feature.contig), ofContig = new Map());
    let draft = ofContig.get(key);
    if (!draft) {
      draft = { key: detached(key), line: feature.line, exons: [], cds: [] };
      ofContig.set(draft.key, draft);
    }
    return draft;
  };

  await readFeatures(file, (feature) => {
    dialect ??= detectDialect(feature.attributes);
    const spelling = dialect ?? "gff3";
    const isPart = PARTS.has(feature.type);
    if (isPart || SELENOCYSTEINE.test(feature.type)) {
      const link = spelling === "gff3" ? "Parent" : "transcript_id";
      const owners = attributeValues(feature.attributes, link, spelling);
      if (owners.length === 0) {
        throw InputError.at(
          file.name,
          feature.line,
          `this ${feature.type} has no ${link}. Name its transcript.`,
        );
      }
      for (const owner of owners) {
        const draft = draftOf(feature, isPart ? owner : owner.replace(/^CDS:/, ""));
        if (isPart) addPart(draft, feature, spelling, file.name);
        else (draft.selenocysteines ??= []).push(feature.start);
        // GTF needs no transcript line: each part repeats what that line would say.
        if (spelling === "gtf") {
          draft.description ??= { ...describeFeature(feature, spelling), span: undefined };
        }
      }
    } else if (spelling === "gtf" ? feature.type === "transcript" : !IRRELEVANT.test(feature.type)) {
      const [key] = attributeValues(
        feature.attributes,
        spelling === "gff3" ? "ID" : "transcript_id",
        spelling,
      );
      if (key === undefined) return;
      const draft = draftOf(feature, key);
      draft.description = describeFeature(feature, spelling);
      draft.exceptional ||= isExceptional(feature);
    }
  });
  return drafts;
}

function addPart(draft: Draft, feature: Feature, dialect: Dialect, file: string): void {
  const { type, start, end, strand, line, attributes } = feature;
  if (strand !== "+" && strand !== "-") {
    throw InputError.at(file, line, `this ${type} has no strand. Give it + or -.`);
  }
  if (strand !== (draft.strand ??= strand)) {
    throw InputError.at(file, line, `${draft.key} has parts on both strands. Give them one strand.`);
  }
  if (type.endsWith("exon")) {
    draft.exons.push(start, end, line);
    return;
  }
  draft.cds.push(start, end, line);
  if (type !== "CDS") return;

  if (!draft.cdsHead) {
    const protein = attribute(attributes, dialect, "protein_id");
    draft.protein = protein &&
      versioned(protein, attribute(attributes, dialect, "protein_version", "version"));
    draft.exceptional ||= isExceptional(feature);
    for (const [, position] of attributes.matchAll(/pos:(?:complement\()?(\d+)\.\.\d+\)?(?:%2C|,)aa:Sec/g)) {
      (draft.selenocysteines ??= []).push(Number(position));
    }
  }
  const position = strand === "+" ? start : -end;
  if (!draft.cdsHead || position < draft.cdsHead.position) {
    const partial = attributes.includes(strand === "+" ? "start_range" : "end_range");
    draft.cdsHead = { position, phase: Number(feature.phase) || 0, partial };
  }
}

function isExceptional({ attributes }: Feature): boolean {
  return /\b(exception|partial|pseudo)(=| ")/.test(attributes);
}
