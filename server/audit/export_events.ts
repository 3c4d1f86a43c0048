import type { AuditSearch } from "../../contract/api/audit.ts";
import { writeCsv } from "../exports/formats/delimited.ts";
import type { CellValue } from "../exports/formats/table.ts";
import type { Services } from "../services.ts";
import { downloadResponse } from "../web/download.ts";
import { actionWords } from "./action_words.ts";
import { describeIds } from "./describe_ids.ts";
import { recordEvent } from "./record_event.ts";
import { matchingEvents, type Reader, readEvents } from "./search_events.ts";

const BATCH = 1000;
const COLUMNS = ["Event", "Time (UTC)", "User id", "User", "Action", "What", "Details", "Ids"];

/** Every event of a search, newest first. They are read only as fast as the download is taken. */
export async function exportEvents(
  services: Services,
  reader: Reader,
  search: AuditSearch,
): Promise<Response> {
  const { db } = services;
  const events = matchingEvents(services, reader, search);
  await recordEvent(db, reader, "audit.export");

  async function* batches(): AsyncIterable<CellValue[][]> {
    let rows = await readEvents(db, events, BATCH);
    while (rows.length > 0) {
      yield rows.map(({ eventId, created, userId, email, action, ids, objectEmail }) => [
        eventId,
        created,
        userId,
        email,
        action,
        actionWords(action),
        describeIds(ids, objectEmail),
        JSON.stringify(ids),
      ]);
      rows = await readEvents(db, events.where("id", "<", rows.at(-1)!.eventId), BATCH);
    }
  }

  const columns = COLUMNS.map((label) => ({ label, width: label.length }));
  return downloadResponse({
    body: ReadableStream.from(writeCsv({ columns, batches: batches() })).pipeThrough(new TextEncoderStream()),
    contentType: "text/csv; charset=utf-8",
    filename: `audit_log_${reader.workspaceId ?? "provider"}.csv`,
  });
}
