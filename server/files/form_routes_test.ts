import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { ROLE } from "../../contract/roles.ts";
import { STATUS } from "../../contract/statuses.ts";
import { assertRefused } from "../../tests/support/assert_refused.ts";
import { startProxy } from "../../tests/support/flaky_proxy.ts";
import { fastq, filesUnder, smallLab } from "../../tests/support/small_lab.ts";
import { startTestServer, until } from "../../tests/support/test_server.ts";

const md5 = (content) => createHash("md5").update(content).digest("hex");
const file = (name, content = "a,b\n") => ["file", new File([content], name)];

Deno.test("form uploads", async (t) => {
  await using server = await startTestServer();
  const { owner, url, dataDir } = server;
  const projectId = await (await smallLab(dataDir)).project(owner, "Forms");
  const [token, project, others] = [["token", owner.token], ["id_project", projectId], ["collection", "o"]];
  const large = randomBytes(12_000_000);

  function post(path, parts, headers = {}, origin = url) {
    const body = new FormData();
    for (const [name, value] of parts) body.append(name, value);
    return fetch(origin + path, { method: "POST", body, headers });
  }
  async function stored(answer) {
    const response = await answer;
    const body = await response.json();
    assert.equal(response.status, 200, body.error?.message);
    return Object.fromEntries(body.f_list.map(({ filename, md5 }) => [filename, md5]));
  }

  await t.step("a pair in one form makes a sample, with the fields after the files", async () => {
    const pair = [file("S_R1.fastq", fastq(3)), file("S_R2.fastq", fastq(3))];
    const files = await stored(post("/ra/uploadfile", [...pair, ["rapp", "gens"], project, token]));
    assert.deepEqual(files, { "S_R1.fastq": md5(fastq(3)), "S_R2.fastq": md5(fastq(3)) });
    const { status, samples } = await owner.api.call("POST /uploadfilestatus", { projectId });
    assert.deepEqual([status, samples[0].sampleName], [STATUS.uploaded, "S"]);
  });

  await t.step("each route takes its own kind of file, under a harmless label", async () => {
    await stored(post("/ra/uploadcsvfile", [token, project, file("../../x.csv")]));
    await stored(post("/ra/uploadxlsx", [project, file("Výsledky.xlsx")], { Authorization: owner.token }));
    const files = await stored(post("/pv/uploadfileprivat", [token, project, file("film.mkv", large)]));
    assert.deepEqual(files, { "film.mkv": md5(large), "Výsledky.xlsx": md5("a,b\n"), "x.csv": md5("a,b\n") });
    assert.ok(
      (await stored(post("/ra/uploadcsvfile", [token, project, ["collection", "gf_r"], file("m.csv")])))[
        "m.csv"
      ],
    );
    assert.match(
      await assertRefused(post("/ra/uploadxlsx", [token, project, file("a.csv")]), 400),
      /only \.xlsx/,
    );
  });

  await t.step("my_id names an external examination", async () => {
    const { patientCard } = await owner.api.call("POST /patient_card", { patientCard: { surname: "Test" } });
    const { externalExamination } = await owner.api.call("POST /examination_ext_detail", {
      data: { patientId: patientCard.patientId, description: "Biopsy" },
    });
    const parts = [token, ["my_id", externalExamination.externalExaminationId], file("slide.tif")];
    assert.deepEqual(Object.keys(await stored(post("/ra/uploadfileprivat", parts))), ["slide.tif"]);
  });

  const before = filesUnder(`${dataDir}/files`);

  await t.step(
    "a large file needs its token first, and every file the right role and workspace",
    async () => {
      const film = file("other.mkv", large);
      assert.match(
        await assertRefused(post("/ra/uploadfile", [project, others, film, token]), 401),
        /before the file/,
      );
      await assertRefused(post("/ra/uploadfile", [["token", "made-up"], project, others, film]), 401);
      await assertRefused(post("/ra/uploadfile", [project, others, file("a.csv")]), 401);
      for (
        const [user, status] of [[await server.member(ROLE.viewer), 403], [await server.stranger(), 404]]
      ) {
        await assertRefused(post("/ra/uploadfile", [["token", user.token], project, others, film]), status);
      }
    },
  );

  await t.step("one unfit file refuses the whole form", async () => {
    const refused = (...parts) => assertRefused(post("/ra/uploadfile", [token, project, ...parts]), 400);
    assert.match(
      await refused(others, file("fine.csv"), file("a.exe")),
      /a\.exe does not belong in Other Files/,
    );
    assert.match(await refused(others, file("a.exe", large)), /a\.exe does not belong/);
    assert.match(await refused(file("../x")), /^x does not belong/);
    assert.match(await refused(["collection", "b"], file("a.bam")), /Nothing can be uploaded/);
    assert.match(await refused(others, ["md5", md5("else")], file("a.csv")), /damaged on its way/);
    assert.match(await refused(others), /holds no file/);
    const twins = [token, project, others, file("twin.csv", "1"), file("twin.csv", "2")];
    assert.match(await assertRefused(post("/ra/uploadfile", twins), 400), /two files named twin\.csv/);
  });

  await t.step("a form that is cut short or malformed is refused", async () => {
    const headers = { "Authorization": owner.token, "Content-Type": "multipart/form-data; boundary=b" };
    const part = '--b\r\nContent-Disposition: form-data; name="f"; filename="a.csv"\r\n\r\nhalf';
    for (const body of [part, `${part}\r\n--b\r\n`, "--b\r\nContent-", "no form", ""]) {
      const path = `/ra/uploadcsvfile?id_project=${projectId}`;
      await assertRefused(fetch(url + path, { method: "POST", headers, body }), 400, body);
    }
    await using proxy = await startProxy(url);
    proxy.onBytes = (way) => way === "up" && proxy.bytes.up > 6e6 && "drop";
    await assert.rejects(
      post("/ra/uploadfileprivat", [token, project, file("cut.mkv", large)], {}, proxy.url),
    );
  });

  await t.step("a refusal leaves nothing behind", async () => {
    await until(() => [...Deno.readDirSync(`${dataDir}/scratch`)].length === 0, 20);
    assert.deepEqual(filesUnder(`${dataDir}/files`), before);
  });

  await t.step("the routes are in the OpenAPI document", async () => {
    const { paths } = await (await fetch(`${url}/ra/openapi.json`)).json();
    for (const name of ["uploadfile", "uploadcsvfile", "uploadxlsx", "uploadfileprivat"]) {
      const { properties } = paths[`/ra/${name}`].post.requestBody.content["multipart/form-data"].schema;
      assert.ok(properties.token && properties.my_id && properties.file.format === "binary", name);
    }
  });
});
