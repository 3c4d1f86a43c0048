import type { CnvAssessment, CnvCall } from "../../contract/cnv.ts";
import { formatCount } from "../formats/format_count.ts";
import { Genome } from "../genome/genome.ts";
import { median } from "../numbers/median.ts";
import type { Reference } from "../reference/open_reference.ts";
import { callCnvs } from "./call_cnvs.ts";
import type { Bin, CountMatrix } from "./count_matrix.ts";
import { describeCnv, openCnvSources } from "./describe_cnv.ts";
import { findBlindSpots, targetsNeeded } from "./find_blind_spots.ts";
import { measureSegments } from "./measure_segments.ts";
import { notAssessed } from "./not_assessed.ts";
import { MIN_ANCHORS } from "./screen_samples.ts";
import { chromosomeOf } from "./sex_chromosomes.ts";
import { sexWarnings } from "./sex_warnings.ts";
import { ratioOf, type TargetRatio } from "./target_ratios.ts";
import { touchedGenes } from "./touched_genes.ts";

export interface CnvOptions {
  /** Without one, CNVs get no genes and no class. */
  reference?: Reference;
  /** Places the pseudoautosomal regions where there is no reference. */
  assembly?: string;
  type?: "germline" | "somatic";
}

export interface SampleCnvs {
  name: string;
  assessment: Omit<CnvAssessment, "pending" | "referenceSampleIds">;
  referenceSamples: string[];
  calls: CnvCall[];
  /** None for a sample that was set aside. */
  targets: TargetRatio[];
}

const MAX_LISTED_REGIONS = 200;
/** Where a loss must typically span more targets than this, an empty table says too little to count as a result. */
const MAX_TARGETS_NEEDED = 3;
/** Depth is scaled by the median target, which a CNV of this share of them begins to move. */
const LARGE_SHARE = 0.4;

const TUMOUR =
  "A tumour's copy number is diluted by normal cells: only changes near half or one and a half times " +
  "the depth, or beyond, are found.";

/** Calls, describes and qualifies the CNVs of each sample of a matrix, one sample at a time. */
export async function* assessMatrix(matrix: CountMatrix, options: CnvOptions): AsyncGenerator<SampleCnvs> {
  const { reference } = options;
  const assembly = reference?.manifest.assembly ?? options.assembly ?? "GRCh38";
  const sources = await openCnvSources(reference, options.type);
  const bins = reference?.manifest.sources.fasta ? withGc(matrix.bins, reference.fastaPath) : matrix.bins;
  const places = bins.map(({ contig, start, end }) =>
    (sources.genes ? touchedGenes(sources.genes, contig, { start: start + 1, end }) : [])
      .sort((a, b) => Number(!a.exons) - Number(!b.exons)).map(({ gene, exons }) => ({ gene, exons }))
  );
  const results = callCnvs({ ...matrix, bins }, assembly);
  const called = results.filter((result) => "segments" in result);
  const shared = [...sources.isSomatic ? [TUMOUR] : [], ...panelWarnings(bins, assembly)];
  if (called.length < results.length) {
    shared.push(
      `${formatCount(results.length - called.length, "other sample")} could not serve as a reference.`,
    );
  }

  for (const result of results) {
    const { name } = result;
    if ("setAside" in result) {
      const assessment = notAssessed(`This sample was set aside. ${result.setAside}`);
      yield { name, assessment, referenceSamples: [], calls: [], targets: [] };
      continue;
    }
    const kinds = new Map(
      result.segments.flatMap(({ kind, members }) => members.map(({ index }) => [index, kind])),
    );
    const targets = result.compare()
      .filter(({ bin }) => result.sex !== "female" || chromosomeOf(bin, assembly) !== "Y")
      .map((comparison) => {
        const { bin: { contig, start, end }, index, observed } = comparison;
        const needed = targetsNeeded(comparison, bins.length);
        const cnvKind = kinds.get(index) ?? null;
        const ratio = {
          contig,
          start: start + 1,
          end,
          genes: places[index],
          readsObserved: observed,
          cnvKind,
        };
        return {
          comparison,
          needed,
          ratio: { ...ratio, ...ratioOf(comparison), assessed: needed <= 1 || cnvKind !== null },
        };
      });
    const unassessedCount = targets.filter(({ ratio }) => !ratio.assessed).length;
    const assessed = median(targets.map(({ needed }) => needed)) <= MAX_TARGETS_NEEDED;
    yield {
      name,
      referenceSamples: result.references,
      calls: measureSegments(result, called, sources.isSomatic).map((cnv) => describeCnv(cnv, sources)),
      targets: targets.map(({ ratio }) => ratio),
      assessment: {
        assessed,
        reason: assessed
          ? null
          : `Its depth is too low or too uneven: on most targets, a loss of one copy would be missed even across ${MAX_TARGETS_NEEDED} of them. Sequence it deeper, or use another method.`,
        source: "read_depth",
        referenceVersion: reference?.manifest.version,
        correlation: result.correlation === undefined ? null : Number(result.correlation.toFixed(4)),
        inferredSex: result.sex ?? null,
        targetCount: targets.length,
        unassessedCount,
        unassessed: findBlindSpots(targets).slice(0, MAX_LISTED_REGIONS),
        warnings: [...sexWarnings(result), ...shared],
      },
    };
  }
}

function withGc(bins: Bin[], fastaPath: string): Bin[] {
  using genome = Genome.open(fastaPath);
  return bins.map((bin) => {
    if (bin.gc !== undefined || !genome.contigName(bin.contig)) return bin;
    const bases = genome.bases(bin.contig, bin.start + 1, bin.end).replaceAll("N", "");
    return bases ? { ...bin, gc: bases.replace(/[^GC]/g, "").length / bases.length } : bin;
  });
}

function panelWarnings(bins: Bin[], assembly: string): string[] {
  const autosomal = bins.filter((bin) => chromosomeOf(bin, assembly) === "autosome");
  const scaling = autosomal.length >= MIN_ANCHORS ? autosomal : bins;
  return [...Map.groupBy(scaling, ({ contig }) => contig)]
    .filter(([, { length }]) => length > LARGE_SHARE * scaling.length)
    .map(([contig]) =>
      `Depth is scaled largely by the targets on ${contig}. A CNV of most of them can be missed, or show as the opposite change elsewhere.`
    );
}
