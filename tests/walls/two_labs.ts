import { sql } from "kysely";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { ApiClient } from "../../client/api_client.ts";
import { ROLE } from "../../contract/roles.ts";
import { fromWire } from "../../contract/wire_names.ts";
import { demoSamples, writeSampleReads } from "../../genomics/simulate/demo_run.ts";
import { createWorkspace } from "../../server/accounts/create_accounts.ts";
import { inSeconds } from "../../server/accounts/secrets.ts";
import { createToken } from "../../server/accounts/sessions.ts";
import { DEMO_SEED, installDemoReference } from "../support/demo_reference.ts";
import { vcfText } from "../support/review_fixture.ts";
import { hostile, withHostileText } from "./hostile_text.ts";
import { readAnswer, send } from "./send.ts";

/**
 * Two workspaces that hold one of everything, and in neither of which the administrator has a role. All of a
 * workspace's text is hostile and holds its mark. `rows` is the database before the second was made.
 */
export async function populateLabs(server) {
  const panel = await installDemoReference(server);
  const [demo] = demoSamples(panel, DEMO_SEED);
  const [shared, ...others] = [...demo.planted, ...demo.variants.filter((one) => !demo.planted.includes(one))]
    .map(({ allele }) => allele).filter(({ ref, alt }) => ref.length === 1 && alt.length === 1);
  const reads = await writeSampleReads(
    { ...panel, regions: panel.regions.slice(0, 6) },
    { ...demo, variants: [], sequencing: { ...demo.sequencing, depth: 60 } },
    server.dataDir,
  );
  const ours = await populate(server, { mark: "zqours", panel, alleles: [shared, others.at(-1)], reads });
  const rows = await readRows(server.services.db);
  const theirs = await populate(server, { mark: "zqthem", panel, alleles: [shared, others.at(-2)] });
  return { ours, theirs, rows };
}

/** A new sign-in for a user, without the cost of checking a password. */
export async function newToken({ services: { db } }, { userId, workspaceId }) {
  const roleId = await roleOf(db, { userId, workspaceId });
  return (await createToken(db, { kind: "sign_in", userId, roleId, expiresAt: inSeconds(3600) })).token;
}

/** Every row of every table, as text. A token's last use is no change. */
export async function readRows(db) {
  const { rows: tables } = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  const all = [];
  for (const { tablename } of tables) {
    const { rows } = await sql`select (to_jsonb(t) - 'last_used_at')::text as row from ${sql.id(tablename)} t`
      .execute(db);
    all.push(...rows.map(({ row }) => `${tablename} ${row}`));
  }
  return all;
}

async function roleOf(db, { userId, workspaceId }) {
  const role = await db.selectFrom("roles").select("id").where("userId", "=", userId)
    .where("workspaceId", "=", workspaceId).executeTakeFirst();
  return role?.id;
}

async function populate(server, { mark, panel, alleles, reads }) {
  const { db } = server.services;
  const text = (suffix) => hostile(mark, suffix);
  const workspaceId = await createWorkspace(db, text("\r\nBcc: someone@example.org"));
  const users = {};
  for (const level of [...Object.values(ROLE), "user", "spare"]) {
    const user = await server.member(typeof level === "number" ? level : ROLE.viewer, workspaceId);
    await user.api.call("PUT /profile", withHostileText("PUT /profile", {}, mark));
    users[level] = user;
  }
  const owner = users[ROLE.owner];
  const personal = `${mark}pt`;
  const say = (call, input) =>
    owner.api.call(call, withHostileText(call, input, /workflows|members/.test(call) ? mark : personal));

  const bed = panel.regions.slice(0, 8).map(({ contig, start, end }, n) =>
    `${contig}\t${start - 1}\t${end}\t${text(n)}\n`
  );
  const targets = { filename: text(".bed"), content: btoa(bed.join("")) };
  const { workflowId } = await say("POST /workflows", { reference: "demo", targets });
  const { projectId } = await say("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });
  const spareWorkflow = await say("POST /workflows", { reference: "demo" });
  const spareProject = await say("POST /projects", { newWorkflowId: workflowId, newTechnologyId: 1 });

  const calls = alleles.map((allele, n) => ({ ...allele, filter: n ? "LowQual" : "PASS" }));
  const vcf = vcfText(calls).replace("Low call quality", text().replace('"', '\\"'));
  for (const [n, { path }] of (reads ?? []).entries()) {
    await owner.upload(projectId, hostile(personal, `reads_R${n + 1}.fastq.gz`), Deno.readFileSync(path));
  }
  for (const name of ["signed", "open", "waiting"]) {
    const into = name === "waiting" ? spareProject.projectId : projectId;
    await owner.upload(into, hostile(personal, `${name}.vcf`), vcf.replace("\tSAMPLE", `\t${name}`));
  }
  const samples = [...await owner.settled(projectId), ...await owner.settled(spareProject.projectId)];
  const [readsId, signedId, sampleId, waitingId] = ["reads", "signed", "open", "waiting"]
    .map((name) => samples.find(({ sampleName }) => sampleName.endsWith(name))?.sampleId);
  for (const id of [readsId, signedId, sampleId].filter(Boolean)) {
    await say("POST /examination_validate", { sampleId: id, act: "BP" });
  }
  const stopped = (await owner.settled(projectId)).find(({ problem }) => problem);
  assert.equal(stopped?.problem, undefined);

  const card = async (gender) => (await say("POST /patient_card", { patientCard: { gender } })).patientCard;
  const [patient, father, sparePatient] = [await card("W"), await card("M"), await card("W")];
  const { patientId } = patient;
  await say("POST /patient_relation", { patientId, relation: "father", relativeId: father.patientId });
  for (const id of [signedId, sampleId]) {
    await say("POST /examination_validate", { sampleId: id, act: "AP" });
    await say("PUT /examination", { sampleId: id, sampleName: null, patientId });
  }
  await say("PATCH /examination", { sampleId, statim: true });
  const { externalExamination: { externalExaminationId } } = await say("POST /examination_ext_detail", {
    data: { patientId, sampleId },
  });
  const upload = async (fields, name) => {
    const file = new File([`<script>document.title = "${mark}"</script>`, name], hostile(personal, name));
    const answer = await readAnswer(send(server, owner.token, "POST /uploadfileprivat", { ...fields, file }));
    assert.ok(answer.ok, answer.text);
    return fromWire(JSON.parse(answer.text)).files.find(({ filename }) => filename.endsWith(name));
  };
  const file = await upload({ projectId }, "a.html");
  const spareFile = await upload({ projectId }, "b.html");
  const externalFile = await upload({ myId: externalExaminationId }, "c.html");
  const begin = async (filename) => {
    const begun = await send(server, owner.token, "POST /uploads", { projectId, collection: "o", filename });
    await begun.body?.cancel();
    return begun.headers.get("Location").split("/").at(-1);
  };

  const { variants } = await owner.api.call("POST /vars", { sampleId });
  const [sharedVariantId, variantId] = alleles
    .map(({ position }) => variants.find((row) => row.position === position).variantId);
  const variantIds = [sharedVariantId, variantId];
  for (const variantId of variantIds) {
    await say("POST /change_interpretation", { variantId, classValueA: 5, classValueB: 4 });
    await say("POST /acmg", { variantId, acmgCode: "PP1", decision: "moderate" });
  }
  const gene = variants.find((row) => row.gene).gene;
  const { panel: { panelId } } = await say("POST /pseudopanels", {
    genes: [gene, text()],
    keepUnknown: true,
  });
  // Without the panel, whose own wall would hide a hole in the filter's.
  const { filterId } = await say("POST /filter_save", { filter: { genes: [text()] } });
  const spareFilter = await say("POST /filter_save", { filter: { panelIds: [panelId], genes: [text()] } });
  await say("PUT /workspace_settings", {});
  await say("PATCH /sign_out_vars", { sampleId: signedId, fingerprint: null });
  await say("PUT /sign_out_vars", { sampleId: signedId });
  await say("POST /preselect_vars", { sampleId: signedId, variantIds });

  const signing = { sampleId: signedId, variantIds, filter: spareFilter.filterId, fingerprint: null };
  const { signOutId } = await say("POST /sign_out_vars", signing);
  // The report is made in the background, and must not appear in the middle of a test.
  if (readsId) await (await owner.api.fetch("GET /showqc", { sampleId: readsId })).body.cancel();

  const invited = await say("POST /members", {
    email: `invited@${mark}.example.org`,
    roleLevel: ROLE.viewer,
  });
  const { tokenId } = await users.user.api.call("POST /api_tokens", { name: text() });
  const anyone = new ApiClient({ origin: server.url });
  for (const n of [1, 2]) {
    const form = { acceptTerms: true, user1Email: `${n}${mark}@example.org`, workspace: hostile("zqnew", n) };
    await anyone.call("POST /registration", form);
  }
  const [{ registrationId }, spareRegistration] =
    (await server.owner.api.call("GET /admin/registrations", {})).registrations;
  const [{ mailId }] = (await server.owner.api.call("GET /admin/outbox", {})).mails;

  return {
    mark,
    /** The mark, extended, in all that even the provider's administrator must not see. */
    personal,
    /** What a request may hold without naming anything of this workspace. */
    plain: { gene, sharedVariantId, fileMd5: file.md5, shares: !reads },
    users: Object.fromEntries(
      Object.entries(users).map(([key, { actor, token, email }]) => [key, { ...actor, token, email }]),
    ),
    ids: {
      workspaceId,
      workflowId,
      spareWorkflowId: spareWorkflow.workflowId,
      projectId,
      spareProjectId: spareProject.projectId,
      sampleId,
      signedId,
      waitingId,
      readsId: readsId ?? sampleId,
      variantId,
      patientId,
      patientHash: patient.hash,
      partnerId: (await card("M")).patientId,
      sparePatientId: sparePatient.patientId,
      externalExaminationId,
      fileId: file.fileId,
      spareFileId: spareFile.fileId,
      externalFileId: externalFile.fileId,
      uploadId: await begin(text("d.pdf")),
      filterId,
      spareFilterId: spareFilter.filterId,
      panelId,
      signOutId,
      roleId: await roleOf(db, users.user.actor),
      spareRoleId: await roleOf(db, users.spare.actor),
      spareUserId: users.spare.actor.userId,
      invitedUserId: invited.userId,
      tokenId,
      registrationId,
      spareRegistrationId: spareRegistration.registrationId,
      mailId,
    },
  };
}

/** The stored files that rows name and that are gone or no longer have their MD5. */
export function damagedFiles({ services: { store } }, rows) {
  return rows.filter((row) => row.startsWith("files ")).map((row) => JSON.parse(row.slice("files ".length)))
    .filter(({ key, md5 }) =>
      createHash("md5").update(Deno.readFileSync(store.path(key))).digest("hex") !== md5
    )
    .map(({ name }) => name);
}
