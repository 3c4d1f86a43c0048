import assert from "node:assert/strict";
import { z } from "zod";
import { API } from "./api/api.ts";
import { UploadMetadata } from "./api/files.ts";
import { fromWire, plainName, toWire, wireName } from "./wire_names.ts";

/** Every key, at any depth, of every input and output. */
function schemaKeys() {
  const keys = new Set();
  const schemas = Object.values(API).flatMap(({ input, output }) => [input, output]);
  for (const schema of [...schemas, UploadMetadata].filter((schema) => schema instanceof z.ZodType)) {
    for (const io of ["input", "output"]) {
      JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: "any" }), (_key, node) => {
        if (node?.type === "object") Object.keys(node.properties ?? {}).forEach((key) => keys.add(key));
        return node;
      });
    }
  }
  return [...keys];
}

Deno.test("every key of every call survives the way to the wire and back", () => {
  const keys = schemaKeys();
  assert.ok(keys.includes("fraction30x") && keys.includes("statusCounts"), "nested keys were found");
  assert.deepEqual(keys.filter((key) => plainName(wireName(key)) !== key), []);
});

Deno.test("no two keys share a wire name", () => {
  assert.deepEqual([...Map.groupBy(schemaKeys(), wireName).values()].filter((keys) => keys.length > 1), []);
});

Deno.test("keys are renamed at every depth, and values never", () => {
  const plain = { samples: [{ sampleId: 1, sampleName: "sampleId", hasLog: null, warnings: ["a_4"] }] };
  const wire = {
    examinations: [{ id_examination: 1, sample_id: "sampleId", has_log: null, warnings: ["a_4"] }],
  };
  assert.deepEqual(toWire(plain), wire);
  assert.deepEqual(fromWire(wire), plain);
});
