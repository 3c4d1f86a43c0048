import assert from "node:assert/strict";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { SET_ASIDE } from "../formats/vcf/set_aside.ts";
import { writeVcf } from "../formats/vcf/vcf_fixture.ts";
import { importAll, referenceOf } from "./import_fixture.ts";

Deno.test("copy-number records become CNVs, and every other symbolic allele stays counted", async () => {
  using dir = tempDir();
  const vcf = writeVcf(dir, [
    "1 10 . N <DEL> . low END=20;IMPRECISE GT 1/1",
    "1 10 . N <DEL> . . END=20 GT 1/1",
    "1 11 . N <DUP:TANDEM> . . SVLEN=5 GT:CN 0/1:3",
    "1 12 . N <CNV> . . END=30 GT:CN ./.:1",
    "1 13 . N <DEL>,<DUP> . . END=30 GT:CN .:4",
    "1 14 . N <DEL> . . END=30 GT 0/0",
    "1 15 . N <DEL> . . . GT 0/1",
    "1 16 . N <INV> . . END=30 GT 0/1",
    "1 17 . N <CNV:TR> . . END=30 GT 0/1",
    "1 18 . A A[1:30[ . . . GT 0/1",
    "X 10 . N <CNV> . . END=30 GT:CN 1:2",
  ]);
  const { account } = await importAll(
    vcf,
    await referenceOf(dir, { chr1: "A".repeat(40), chrX: "A".repeat(40) }),
  );
  assert.deepEqual(account.cnvs!.map((cnv) => [cnv.coordinates, cnv.cnvKind, cnv.copyNumber]), [
    ["chr1:11-20", "deletion", 0],
    ["chr1:12-16", "duplication", 3],
    ["chr1:13-30", "deletion", 1],
    ["chr1:14-30", "duplication", 4],
    ["chrX:11-30", "cnv", 2],
  ]);
  const [first] = account.cnvs!;
  assert.match(first.notes.join(" "), /fails the VCF's filter: low.*imprecise.*more than once/);
  assert.deepEqual([first.readsObserved, first.dosageClass, first.omimMorbid], [null, null, null]);
  assert.deepEqual(Object.fromEntries(account.setAside.map(({ reason, count }) => [reason, count])), {
    [SET_ASIDE.copyNumber]: 5,
    [SET_ASIDE.symbolic]: 3,
    [SET_ASIDE.notCarried]: 2,
    [SET_ASIDE.duplicate]: 1,
    [SET_ASIDE.breakend]: 1,
  });
});
