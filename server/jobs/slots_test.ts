import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Slots } from "./slots.ts";

Deno.test("slots go to callers in order, and one who stops waiting takes none", async () => {
  const slots = new Slots(2);
  const leaving = new AbortController();
  const started = [];
  let running = 0;
  const work = async (name, signal = new AbortController().signal) => {
    using _slot = await slots.take(signal);
    started.push(name);
    assert.ok(++running <= 2);
    await sleep(5);
    running--;
  };
  const all = Promise.allSettled([work("a"), work("b"), work("c", leaving.signal), work("d"), work("e")]);
  leaving.abort();
  assert.deepEqual((await all).map(({ status }) => status === "fulfilled"), [true, true, false, true, true]);
  await Promise.all([work("f"), work("g"), work("h")]);
  assert.deepEqual(started, ["a", "b", "d", "e", "f", "g", "h"]);
});
