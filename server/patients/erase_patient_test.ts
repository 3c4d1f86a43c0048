import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { sql } from "kysely";
import { uploadFile } from "../../client/upload_file.ts";
import { STATUS } from "../../contract/statuses.ts";
import { pdfText } from "../../tests/support/pdf_text.ts";
import { postgresPrograms, startPostgres } from "../../tests/support/postgres.ts";
import { startReviewLab } from "../../tests/support/review_fixture.ts";
import { filesUnder } from "../../tests/support/small_lab.ts";

const NAME = "Quixwhistle";
const BIRTH_DATE = "1931-07-23";
const TRACE = new RegExp(`${NAME}|${BIRTH_DATE}`, "i");

/** Every table, of any schema, and every stored file that holds the name or the birth date. */
async function traces({ services: { db }, dataDir }) {
  const found = [];
  const { rows: tables } = await sql`
    select schemaname, tablename from pg_tables where schemaname not in ('pg_catalog', 'information_schema')`
    .execute(db);
  for (const { schemaname, tablename } of tables) {
    const { rows } = await sql`select from ${
      sql.id(schemaname, tablename)
    } t where t::text ~* ${TRACE.source}`.execute(db);
    if (rows.length > 0) found.push(tablename);
  }
  for (const path of filesUnder(dataDir).filter((path) => !/^(database|references|sources)\//.test(path))) {
    const bytes = await Deno.readFile(`${dataDir}/${path}`);
    const text = new TextDecoder().decode(bytes);
    const pdf = text.startsWith("%PDF");
    if (TRACE.test(pdf ? await pdfText(bytes) : text)) found.push(pdf ? "a PDF" : "a file");
  }
  return found.sort();
}

Deno.test("erasing a patient leaves their name nowhere, and asks before signed reports go", async () => {
  // A real server where there is one, since the other tests of patients run on the embedded database.
  await using postgres = postgresPrograms() ? await startPostgres() : undefined;
  await using lab = await startReviewLab(postgres && { DATABASE_URL: postgres.url });
  const { api } = lab.owner;
  const card = { surname: NAME, birthDate: BIRTH_DATE, gender: "W", privateNote: `Mrs ${NAME}` };
  const { patientId } = (await api.call("POST /patient_card", { patientCard: card })).patientCard;
  const { relativeId } = await api.call("POST /patient_relation", {
    patientId,
    relation: "child",
    newRelative: { name: "Kept" },
  });

  const sampleId = await lab.addSample("S1", lab.demoCalls(0).slice(0, 5));
  await api.call("PUT /examination", {
    sampleId,
    patientId,
    personName: NAME,
    birthDate: BIRTH_DATE,
    examNote: NAME,
  });
  const [{ variantId }] = await lab.rows({ sampleId });
  const { signOutId: reset } = await api.call("PATCH /sign_out_vars", { sampleId });
  await api.call("PUT /sign_out_vars", { sampleId, reason: `${NAME} asked` });
  const { signOutId } = await api.call("POST /sign_out_vars", { sampleId, variantIds: [variantId] });
  const { externalExamination: { externalExaminationId } } = await api.call("POST /examination_ext_detail", {
    data: { patientId, sampleId, description: NAME },
  });
  await uploadFile(api, Buffer.from(`name\n${NAME}\n`), {
    collection: "f_examinations_ext",
    externalExaminationId,
    filename: `${NAME}.csv`,
  });

  const before = [
    "a PDF",
    "a PDF",
    "a file",
    "external_examinations",
    "files",
    "patients",
    "sample_details",
    "sign_outs",
  ];
  assert.deepEqual(await traces(lab), before);
  // The reports name her, wherever the sample is linked afterwards.
  await api.call("PUT /examination", { sampleId, patientId: relativeId });
  const reportsOf = async (patientId) =>
    (await api.call("GET /patient_erasure", { patientId })).signedReports.length;
  assert.deepEqual([await reportsOf(patientId), await reportsOf(relativeId)], [2, 0]);
  await api.call("PUT /examination", { sampleId, patientId });
  assert.partialDeepStrictEqual(await api.call("GET /patient_erasure", { patientId }), {
    samples: [{ sampleId }],
    externalExaminationCount: 1,
    fileCount: 1,
    signedReports: [{ signOutId: reset }, { signOutId }],
  });
  for (const signOutIds of [undefined, [signOutId]]) {
    await assert.rejects(api.call("DELETE /patient", { patientId, signOutIds }), {
      status: 409,
      message: /2 signed reports/,
    });
  }
  assert.deepEqual(await traces(lab), before);

  const { sample: { version } } = await api.call("GET /examination", { sampleId });
  await api.call("DELETE /patient", { patientId, signOutIds: [reset, signOutId] });
  await assert.rejects(api.call("PUT /examination", { sampleId, version, personName: NAME }), {
    status: 409,
  });
  await assert.rejects(api.call("POST /patient_card", { patientCard: { patientId, ...card } }), {
    status: 404,
  });
  assert.deepEqual(await traces(lab), []);

  const { sample } = await api.call("GET /examination", { sampleId });
  assert.partialDeepStrictEqual(sample, { status: STATUS.passed, patientId: null });
  assert.ok((await lab.rows({ sampleId })).some((row) => row.variantId === variantId));
  const { family } = await api.call("GET /patient_family", { patientId: relativeId });
  assert.deepEqual(family.map(({ name, motherId }) => [name, motherId]), [["Kept", null]]);

  const mistaken = (await api.call("POST /patient_card", { patientCard: card })).patientCard.patientId;
  const signFor = async (patientId) => {
    await api.call("PUT /examination", { sampleId, patientId });
    return (await api.call("PATCH /sign_out_vars", { sampleId })).signOutId;
  };
  const withdrawn = await signFor(mistaken);
  await api.call("PUT /sign_out_vars", { sampleId });
  await signFor(relativeId);
  await api.call("DELETE /patient", { patientId: mistaken, signOutIds: [withdrawn] });
  const { sample: { status } } = await api.call("GET /examination", { sampleId });
  assert.equal(status, STATUS.signedOut, "another patient's report stays in force");
});
