import { sql } from "kysely";
import type { FilterChoice } from "../../contract/api/filter_choice.ts";
import type { Explanation } from "../../contract/api/variants.ts";
import { contigKey } from "../../contract/contigs.ts";
import { counted } from "../../contract/format.ts";
import type { Actor } from "../accounts/actor.ts";
import type { Db } from "../db/database.ts";
import { type Catalogue, openCatalogue } from "../filters/catalogues.ts";
import type { Services } from "../services.ts";
import { examineSite, type Site, type SiteSample } from "./examine_site.ts";
import { explainCalls, type ExplainedCalls } from "./explain_calls.ts";
import { planGrid } from "./grid_plan.ts";
import { parsePlace, type Place } from "./parse_place.ts";
import { searchSql } from "./search_sql.ts";

const CALLS_LISTED = 100;
const MAX_SITE_BASES = 200_000;

/** Why a gene, position or rs id does not show: the rules that hide its calls, or what there is instead of a call. */
export async function explainAbsence(
  services: Services,
  actor: Actor,
  { sampleId, filter, text }: { sampleId: number; filter?: FilterChoice; text: string },
): Promise<Explanation> {
  const { db } = services;
  const plan = await planGrid(db, actor, { sampleId, filter });
  const sample = await siteSample(db, sampleId);
  const catalogue = await openCatalogue(services, sample.reference);
  // Some symbols read as places, such as NKX2-5.
  const place = catalogue.symbols.has(text.toUpperCase()) ? undefined : parsePlace(text);
  const field = place ? "position" : /^rs\d+$/i.test(text) ? "dbsnp" : "gene";
  // An rs id or an allele can name one base of a multi-base substitution. A gene or a range finds the whole.
  const withBases = plan.applied.filter.splitMnv || field === "dbsnp" || place?.ref !== undefined;
  const found = await explainCalls(
    db,
    plan,
    sql`${plan.scope.inSamples} and ${searchSql(field, text)} and ${
      withBases ? sql`true` : plan.filter.rows
    }`,
    CALLS_LISTED,
  );
  const answer = { calls: found.calls, callCount: found.count, hiddenCount: found.hiddenCount };
  if (found.count > 0) {
    return { ...answer, site: null, message: [describeCalls(text, found), ...plan.unanswered].join(" ") };
  }

  if (field === "dbsnp" && !plan.scope.samples[0].sources.includes("dbsnp")) {
    const message =
      `dbSNP is not installed, so only ClinVar's rs ids are known, and the sample may still carry ${text}.`;
    return { ...answer, site: null, message: `${message} Give its position.` };
  }
  const where = place
    ? placeSite(catalogue, place)
    : field === "gene"
    ? geneSite(catalogue, text)
    : "Give its position to see the depth there.";
  const noCall = `There is no call for ${text} in this sample.`;
  if (typeof where === "string") return { ...answer, site: null, message: `${noCall} ${where}` };
  const site = await examineSite(services, sample, where);
  return { ...answer, site, message: `${noCall} ${describeSite(site, place ? "base" : "coding base")}` };
}

function siteSample(db: Db, sampleId: number): Promise<SiteSample & { reference: string }> {
  return db.selectFrom("samples as s")
    .innerJoin("projects as p", "p.id", "s.projectId").innerJoin("workflows as w", "w.id", "p.workflowId")
    .leftJoin(
      "siteSets as t",
      (join) => join.onRef("t.targetsKey", "=", "w.targetsKey").onRef("t.padding", "=", "w.padding"),
    )
    .select(["s.id as sampleId", "w.reference", "w.minDepth", "t.id as siteSetId"])
    .where("s.id", "=", sampleId).executeTakeFirstOrThrow();
}

/** The site, or why there is none. */
function placeSite({ reference }: Catalogue, { contig, start, end }: Place): Site | string {
  if (!contig) return "Give the chromosome too, as in chr17:43045712, to see the depth there.";
  const known = reference.manifest.contigs.find(({ name }) => contigKey(name) === contigKey(contig));
  if (!known) return `The reference has no ${contig}, so it was not analysed.`;
  if (start > known.length) return `${known.name} ends at ${known.length}.`;
  const last = Math.min(end, known.length);
  if (last - start >= MAX_SITE_BASES) return `Give at most ${MAX_SITE_BASES} bases to see the depth there.`;
  return { contig: known.name, spans: [{ start, end: last }] };
}

/** The coding bases of the gene's preferred transcript, or its exons if it has none. */
function geneSite({ genes, symbols }: Catalogue, text: string): Site | string {
  const transcript = genes?.transcriptsOf(symbols.get(text.toUpperCase()) ?? text).at(0);
  if (!transcript) {
    return "It is not a gene of the reference, a position or an rs id. Check its spelling and its current name.";
  }
  const { contig, exons, cdsStart = transcript.start, cdsEnd = transcript.end } = transcript;
  const spans = exons.map(({ start, end }) => ({
    start: Math.max(start, cdsStart),
    end: Math.min(end, cdsEnd),
  }));
  return { contig, spans: spans.filter(({ start, end }) => start <= end) };
}

function describeCalls(text: string, { calls, count, hiddenCount }: ExplainedCalls): string {
  const found = `${text} has ${counted(count, "call")} in this sample`;
  if (hiddenCount === 0) return `${found}, and the filter hides none.`;
  const rules = new Set(calls.flatMap(({ hiddenBy }) => hiddenBy));
  return `${found}, and the filter hides ${hiddenCount}: ${[...rules].join("; ")}.`;
}

function describeSite(site: NonNullable<Explanation["site"]>, unit: string): string {
  const { bases, basesOnTarget, lowestDepth, meanDepth, basesUnderMinDepth, minDepth } = site;
  const targets = basesOnTarget === 0
    ? "It is outside the workflow's targets. "
    : basesOnTarget < bases
    ? `Only ${basesOnTarget} of its ${counted(bases, unit)} are in the workflow's targets. `
    : "";
  if (meanDepth === null) return `${targets}The sample has no alignments, so the depth there is not known.`;
  if (bases === 1) {
    return `${targets}The depth there is ${lowestDepth}${
      basesUnderMinDepth ? `, under the workflow's ${minDepth}` : ""
    }.`;
  }
  return `${targets}Over its ${counted(bases, unit)} the mean depth is ${
    Math.round(meanDepth)
  } and the lowest ` +
    `${lowestDepth}; ${basesUnderMinDepth || "none"} ${
      basesUnderMinDepth === 1 ? "is" : "are"
    } under ${minDepth}.`;
}
