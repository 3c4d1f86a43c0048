import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LOGO } from "../../contract/logo.ts";
import { ROLE } from "../../contract/roles.ts";
import { dataUrl, logoImage } from "../../tests/support/logo_images.ts";
import { startTestServer } from "../../tests/support/test_server.ts";
import checkLogoTask from "./check_logo_task.ts";

const [png, jpeg] = [logoImage("png"), logoImage("jpeg")];

Deno.test("a logo must be a whole PNG or JPEG image of a sensible size", () => {
  const check = (bytes) => checkLogoTask({ base64: bytes.toString("base64") });
  assert.equal(check(png), dataUrl(png));
  assert.equal(check(jpeg), dataUrl(jpeg, "jpeg"));
  assert.throws(() => check(Buffer.from("<svg/>")), /must be a PNG or JPEG/);
  for (const image of [png, jpeg]) assert.throws(() => check(image.subarray(0, -40)), /damaged/);
  assert.throws(() => check(Buffer.from(png).fill(7, 80, 120)), /damaged/);
  for (const type of ["png", "jpeg"]) {
    assert.throws(() => check(logoImage(type, LOGO.maxSide + 1)), /3001 × 40 pixels/);
  }
});

Deno.test("workspace settings", async (t) => {
  await using server = await startTestServer();
  const read = async (user = server.owner) => (await user.api.call("GET /workspace_settings", {})).settings;
  const save = async (change, user = server.owner) =>
    (await user.api.call("PUT /workspace_settings", change)).settings;
  const defaults = { labName: null, labAddress: null, logo: null, requireTwoReviewers: false };

  await t.step("a save changes what it names, and stores a logo under its true type", async () => {
    assert.deepEqual(await read(), defaults);
    await save({ labName: "Lab", labAddress: "Street 1", logo: dataUrl(jpeg, "png") });
    await save({ requireTwoReviewers: true, labAddress: "" });
    assert.deepEqual(await read(), {
      labName: "Lab",
      labAddress: null,
      logo: dataUrl(jpeg, "jpeg"),
      requireTwoReviewers: true,
    });
  });

  await t.step("a bad logo is refused, and nothing else is saved with it", async () => {
    await assert.rejects(save({ labName: "Lost", logo: dataUrl("GIF89a") }), {
      status: 400,
      message: /PNG or JPEG/,
    });
    await assert.rejects(save({ logo: "logo.png" }), { status: 400, message: /data URL/ });
    await assert.rejects(save({ logo: dataUrl(new Uint8Array(LOGO.maxBytes + 1)) }), { status: 413 });
    assert.partialDeepStrictEqual(await save({ logo: null }), { labName: "Lab", logo: null });
  });

  await t.step("only owners have them, each for their own workspace", async () => {
    const [analyst, stranger] = [await server.member(ROLE.analyst), await server.stranger()];
    await assert.rejects(read(analyst), { status: 403 });
    await assert.rejects(save({ requireTwoReviewers: false }, analyst), { status: 403 });
    assert.deepEqual(await read(stranger), defaults);
    await save({ labName: "Other" }, stranger);
    assert.equal((await read()).labName, "Lab");
  });
});
