import assert from "node:assert/strict";
import { otherEffects } from "./other_effects.ts";

const effect = (gene, transcript, consequence) => ({ gene, transcript, consequences: [consequence] });

Deno.test("a report gets a worse effect in the shown gene, and other genes if altered or asked for", () => {
  const transcripts = [
    effect("A", "A.1", "intron_variant"),
    effect("A", "A.2", "stop_gained"),
    effect("B", "B.1", "missense_variant"),
    effect("C1orf2", "C.1", "upstream_gene_variant"),
  ];
  const genes = transcripts.slice(1).map(({ gene, consequences: [consequence] }) => ({ gene, consequence }));
  const named = (annotation, asked) => otherEffects(annotation, asked).map(({ transcript }) => transcript);
  assert.deepEqual(named({ transcripts, genes, worseElsewhere: true }, []), ["A.2", "B.1"]);
  assert.deepEqual(named({ transcripts, genes, worseElsewhere: true }, ["C1ORF2"]), ["A.2", "B.1", "C.1"]);
  assert.deepEqual(named({ transcripts: transcripts.slice(1), genes, worseElsewhere: false }, ["A"]), [
    "B.1",
  ]);
  assert.deepEqual(named(undefined, ["A"]), []);
});
