import assert from "node:assert/strict";
import { ROLE } from "../../contract/roles.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { startTestServer } from "../../tests/support/test_server.ts";

const CARD = {
  surname: "Křížová",
  name: "Růžena",
  title: "Ing.",
  pid: "795304/1234",
  birth_date: "1979-03-04",
  gender: "W",
  id_ethnic: 4,
  nationality: "Czech",
  insurance: "111",
  phone: "+420 123 456 789",
  email: "r@example.org",
  street: "Dlouhá 1",
  city: "Brno",
  zip: "602 00",
  id_country: 203,
  note: "Note",
  diagnose1: "First",
  diagnose2: "Second",
  privat_note: "Private",
  hpo: [{ hpo_id: "HP:0001250", hpo_term_name: "Seizure" }],
  icd11: [{ id_icd11: "2C61.0", icd11_search: "Carcinoma" }],
  height: 170,
  weight: 65.5,
  pressure: "120/80",
  smoker: false,
  drinker: true,
};

Deno.test("patients", async (t) => {
  await using server = await startTestServer();
  const { owner, services: { db } } = server;
  const { api } = owner;
  const save = async (patientCard) => (await api.call("POST /patient_card", { patientCard })).patientCard;
  const add = async (card) => (await save(card)).patientId;
  const surnames = async (query) =>
    (await api.call("GET /patients", query)).patients.map(({ surname }) => surname);
  const post = async (path, body) => await (await owner.raw("POST", path, body)).json();
  const { patient_card: first } = await post("/ra/patient_card", {
    patient_card: { id_patient: 0, ...CARD },
  });
  const patientId = first.id_patient;

  await t.step("every field is kept under its wire name, and a read can be sent back", async () => {
    assert.partialDeepStrictEqual(first, { ...CARD, bmi: 22.7, ethnic: "European", country: "Czechia" });
    assert.ok(first.age >= 45);
    assert.deepEqual((await post("/ra/patient_card", { patient_card: first })).patient_card, {
      ...first,
      version: 2,
    });
    const chosen = { ethnic: { id_ethnic: 4 }, country: { id_country: 203, country: "Czechia" } };
    const { patient_card: other } = await post("/ra/patient_card", {
      patient_card: { surname: "Rows", ...chosen },
    });
    assert.deepEqual([other.ethnic, other.country], ["European", "Czechia"]);
    await owner.api.call("DELETE /patient", { patientId: other.id_patient });
    const { patient } = await (await owner.raw("GET", `/ra/patient?myhash=${first.hash}`)).json();
    assert.partialDeepStrictEqual(patient, { id_patient: patientId, birth_no: CARD.pid, status: 0 });
  });

  await t.step("absent fields stay, empty ones clear, and typed spellings are read", async () => {
    const card = await save({
      patientId,
      city: "",
      weight: "70,5",
      smoker: "yes",
      birthDate: "4. 3. 1979",
      height: "",
    });
    assert.partialDeepStrictEqual(card, {
      city: null,
      zip: "602 00",
      weight: 70.5,
      bmi: null,
      smoker: true,
      birthDate: "1979-03-04",
      countryId: 203,
    });
    assert.equal(card.hpo.length, 1);
  });

  await t.step("impossible values are refused by name", async () => {
    for (
      const [fields, message] of [
        [{ birthDate: "2019-02-30" }, /birth_date/],
        [{ birthDate: "2999-01-01" }, /future/],
        [{ height: 1.7 }, /height.*cm/],
        [{ countryId: 1 }, /no country 1/],
        [{ gender: "X" }, /M or W/],
      ]
    ) await assert.rejects(save({ patientId, ...fields }), { status: 400, message });
  });

  await t.step("of two saves from one version, the second is refused", async () => {
    const { version } = await save({ patientId });
    const results = await Promise.allSettled(["A", "B"].map((note) => save({ patientId, version, note })));
    assert.deepEqual(results.map(({ reason }) => reason?.status).sort(), [409, undefined]);
  });

  await t.step("a search ignores case, diacritics, word order and how numbers are written", async () => {
    for (const surname of ["Łukasiewicz", "Åberg", "zeman", "100%_"]) await add({ surname });
    for (
      const search of ["KRIZ", "ruzena křížová", "7953041234", "795304/12", "4. 3. 1979", "1979-03", "04.03."]
    ) {
      assert.deepEqual(await surnames({ search }), ["Křížová"], search);
    }
    assert.deepEqual(await surnames({ search: "lukas" }), ["Łukasiewicz"]);
    assert.deepEqual(await surnames({ search: "%" }), ["100%_"]);
    assert.deepEqual(await surnames({ search: "ruzena zeman" }), []);
  });

  await t.step("the server sorts and pages", async () => {
    assert.deepEqual(await surnames({ sort: "surname" }), [
      "100%_",
      "Åberg",
      "Křížová",
      "Łukasiewicz",
      "zeman",
    ]);
    assert.deepEqual(await surnames({ pageSize: 2, page: 2 }), ["Åberg", "Łukasiewicz"]);
    assert.partialDeepStrictEqual(await api.call("GET /patients", { sort: "status", pageSize: 2, page: 9 }), {
      total: 5,
      page: 3,
    });
  });

  await t.step("a visit to a card is audited once, by id alone", async () => {
    for (const _ of [1, 2]) await api.call("GET /patient_card", { patientId });
    const events = await db.selectFrom("auditEvents").select(["userId", "ids"]).where(
      "action",
      "=",
      "patient.open",
    ).execute();
    assert.deepEqual(events, [{ userId: owner.actor.userId, ids: { patientId } }]);
  });

  const relate = async (patientId, relation, relative, more) =>
    (await api.call("POST /patient_relation", {
      patientId,
      relation,
      ...typeof relative === "number" ? { relativeId: relative } : { newRelative: relative },
      ...more,
    })).relativeId;
  const familyOf = async (patientId) => (await api.call("GET /patient_family", { patientId })).family;

  await t.step(
    "parents, siblings and children join one family, and an impossible one is refused",
    async () => {
      await assert.rejects(relate(patientId, "sibling", {}), /Add the mother or father first/);
      const motherId = await relate(patientId, "mother", { surname: "Mother" });
      const fatherId = await relate(patientId, "father", { surname: "Father" });
      const sibling = await relate(patientId, "sibling", { surname: "Sibling" });
      const child = await relate(patientId, "child", { surname: "Child", gender: "W" });
      const family = await familyOf(child);
      assert.equal(family.length, 5);
      assert.partialDeepStrictEqual(family.find((one) => one.patientId === sibling), { motherId, fatherId });

      const before = await surnames({});
      await assert.rejects(relate(patientId, "mother", { surname: "Second" }), /already has a mother/);
      await assert.rejects(relate(motherId, "mother", child), /own ancestor/);
      await assert.rejects(relate(motherId, "mother", motherId), { status: 409 });
      await assert.rejects(relate(child, "father", motherId), /recorded as a woman/);
      await assert.rejects(relate(patientId, "child", { birthDate: "1950-01-01" }), /born earlier/);
      await assert.rejects(save({ patientId: motherId, gender: "M" }), /recorded as a man/);
      assert.deepEqual([await surnames({}), await familyOf(child)], [before, family]);

      await api.call("DELETE /patient_relation", { patientId: child, relation: "mother" });
      assert.equal((await familyOf(child)).length, 1);
    },
  );

  const { examination_ext: external } = await post("/ra/examination_ext_detail", {
    data: {
      id_patient: patientId,
      id_exam_type: 7,
      subject: "City lab",
      started: "2024-05-06",
      external_id: 12,
    },
  });
  const externalExaminationId = external.id_examination_ext;

  await t.step(
    "an external examination is added, changed by version, and stays with its patient",
    async () => {
      assert.partialDeepStrictEqual(external, {
        exam_name: "Karyotype",
        subject: "City lab",
        external_id: "12",
      });
      const changed = await post("/ra/examination_ext_detail", { data: { ...external, doctor: "Dr A" } });
      assert.partialDeepStrictEqual(changed, {
        examination_ext: { doctor: "Dr A", subject: "City lab" },
        f_list: [],
      });
      await assertRefused(owner.raw("POST", "/ra/examination_ext_detail", { data: external }), 409);
      const data = { externalExaminationId, patientId: await add({}) };
      await assert.rejects(api.call("POST /examination_ext_detail", { data }), /another patient/);
    },
  );

  const CALLS = [
    [ROLE.viewer, "GET /patient", { myhash: first.hash }],
    [ROLE.viewer, "GET /patient_card", { patientId }],
    [ROLE.viewer, "GET /patient_family", { patientId }],
    [ROLE.viewer, "POST /examinations_patient", { patientId }],
    [ROLE.viewer, "POST /examinations_ext_patient", { patientId }],
    [ROLE.viewer, "GET /examination_ext_detail", { externalExaminationId }],
    [ROLE.analyst, "POST /patient_card", { patientCard: { patientId, note: "Changed" } }],
    [ROLE.analyst, "POST /patient_relation", { patientId, relation: "child", newRelative: {} }],
    [ROLE.analyst, "DELETE /patient_relation", { patientId, relation: "father" }],
    [ROLE.analyst, "POST /examination_ext_detail", { data: { patientId } }],
    [ROLE.analyst, "POST /examination_ext_detail", { data: { externalExaminationId } }],
    [ROLE.analyst, "DELETE /examination_ext_detail", { externalExaminationId }],
    [ROLE.owner, "GET /patient_erasure", { patientId }],
    [ROLE.owner, "DELETE /patient", { patientId }],
  ];

  await t.step("another workspace finds nothing, and cannot make a relative of our patient", async () => {
    const stranger = (await server.stranger()).api;
    assert.deepEqual((await stranger.call("GET /patients", { search: "kriz" })).patients, []);
    for (const [, call, input] of CALLS) {
      await assert.rejects(stranger.call(call, input), { status: 404 }, call);
    }
    const theirs =
      (await stranger.call("POST /patient_card", { patientCard: { gender: "M" } })).patientCard.patientId;
    for (
      const link of [{ relation: "mother", relativeId: patientId }, {
        relation: "child",
        newRelative: {},
        otherParentId: patientId,
      }]
    ) {
      await assert.rejects(stranger.call("POST /patient_relation", { patientId: theirs, ...link }), {
        status: 404,
      });
    }
  });

  await t.step("each call needs its role, and no more", async () => {
    const members = [];
    for (const level of Object.values(ROLE)) members.push([level, (await server.member(level)).api]);
    for (const [needed, call, input] of [[ROLE.viewer, "GET /patients", {}], ...CALLS]) {
      for (const [level, member] of members) {
        if (level < needed) await assert.rejects(member.call(call, input), { status: 403 }, call);
        if (level === needed) await member.call(call, input);
      }
    }
  });
});
