import type { TaxonTableQuery } from "../../contract/api/microbiome.ts";
import { sumByLineage } from "../../contract/composition.ts";
import { RANKS } from "../../contract/microbiome.ts";
import type { Actor } from "../accounts/actor.ts";
import { recordEvent } from "../audit/record_event.ts";
import type { Db } from "../db/database.ts";
import { notFound, Refused } from "../errors.ts";
import { writeCsv, writeTsv } from "../exports/formats/delimited.ts";
import { findSample } from "../samples/find_sample.ts";
import { downloadResponse } from "../web/download.ts";
import { projectResults } from "./read_results.ts";

const FORMATS = {
  csv: { write: writeCsv, contentType: "text/csv; charset=utf-8" },
  tsv: { write: writeTsv, contentType: "text/tab-separated-values; charset=utf-8" },
};

/** A row for each taxon, and a column of reads for each sample. */
export async function taxonTable(db: Db, actor: Actor, query: TaxonTableQuery): Promise<Response> {
  const { projectId, sampleId, rank, format } = query;
  if (sampleId) await findSample(db, actor, sampleId, "readMicrobiome");
  const samples = (await projectResults(db, actor, projectId)).filter((one) =>
    !sampleId || one.sampleId === sampleId
  );
  if (samples.length === 0) {
    throw sampleId
      ? notFound("sample", `${sampleId} of project ${projectId}`)
      : new Refused("conflict", "No sample of this project has a result yet.");
  }

  const readsOf = samples.map(({ result }) =>
    new Map(sumByLineage(result.taxa, rank).map(({ lineage, reads }) => [lineage.join(";"), reads]))
  );
  const rows = sumByLineage(samples.flatMap(({ result }) => result.taxa), rank)
    .map(({ lineage }) => [...lineage, ...readsOf.map((reads) => reads.get(lineage.join(";")) ?? 0)]);
  const labels = [...RANKS.slice(0, RANKS.indexOf(rank) + 1), ...samples.map(({ sampleName }) => sampleName)];
  const { write, contentType } = FORMATS[format];
  const columns = labels.map((label) => ({ label, width: label.length }));
  const text = await Array.fromAsync(write({ columns, batches: ReadableStream.from([rows]) }));
  await recordEvent(db, actor, "microbiome.export", { sampleIds: samples.map(({ sampleId }) => sampleId) });
  const subject = sampleId ? samples[0].sampleName : `project_${projectId}`;
  return downloadResponse({ body: text.join(""), contentType, filename: `taxa_${subject}.${format}` });
}
