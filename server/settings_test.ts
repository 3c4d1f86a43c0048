import assert from "node:assert/strict";
import { readSettings } from "./settings.ts";

Deno.test("with nothing set, or empty values, the server is local, embedded and has a demo", () => {
  const { host, port, databaseUrl, demo } = readSettings({ PORT: "", DATABASE_URL: "" });
  assert.deepEqual([host, port, databaseUrl, demo], ["127.0.0.1", 8101, undefined, true]);
});

Deno.test("a wrong setting is refused by name, without quoting its value", () => {
  const wrong = {
    PORT: "http",
    DATABASE_URL: "mysql://u:secret@db",
    READOUT_TIME_ZONE: "Mars",
    READOUT_DEMO: "no",
  };
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(
      () => readSettings({ [name]: value }),
      ({ message }) => message.startsWith(`The setting ${name} is not valid`) && !message.includes("secret"),
    );
  }
});
