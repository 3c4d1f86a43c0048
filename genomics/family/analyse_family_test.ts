import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { isCarrier, isSure } from "../../contract/family_genotypes.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";
import { inputFile } from "../formats/input_file.ts";
import { spell } from "../import/import_fixture.ts";
import { buildReference } from "../reference/build_reference.ts";
import { simulateDemoReference } from "../simulate/demo_reference.ts";
import { demoTrio, writeTrio } from "../simulate/family/demo_trio.ts";
import { analyseFamily } from "./analyse_family.ts";
import { readGenotypes } from "./read_genotypes.ts";
import { alignAndCallGermline } from "./test_support.ts";

Deno.test("the demo trio, from its reads", async (t) => {
  using dir = tempDir();
  const demo = await simulateDemoReference({ out: `${dir.path}/sources`, seed: 1 });
  const { assembly, fasta, genes, gnomad } = demo.sources;
  const reference = await buildReference({ out: `${dir.path}/reference`, assembly, fasta, genes, gnomad });
  const trio = demoTrio(demo, 1);
  const { targets, ped, reads } = await writeTrio(demo, trio, dir.path);
  const columns = trio.members.map(({ individual }) => individual);
  const inputs = columns.map((name) => `${dir.path}/${name}`);
  for (const [index, name] of columns.entries()) {
    await alignAndCallGermline({ name, reference, targets, reads: reads[index], out: inputs[index] });
  }
  const options = { ped, inputs, reference, maxAf: 0.01, out: `${dir.path}/family` };
  await analyseFamily(options);

  await t.step("has each member's true genotype at each allele, with one X in the males", async () => {
    const vcf = inputFile(`${options.out}/family.vcf.gz`);
    const alleles = (await Array.fromAsync(readGenotypes({ vcf, reference, columns }))).flat();
    for (const each of alleles) {
      for (const [index, genotype] of each.genotypes.entries()) {
        const truth = trio.members[index].variants.find((variant) => spell(variant) === spell(each))
          ?.genotype;
        const call = !truth ? "ref" : truth === "1" ? "hemi" : truth === "1|1" ? "hom" : "het";
        if (isSure(genotype) || !isCarrier(genotype)) assert.equal(genotype.call, call, spell(each));
      }
    }
    const frameshift = alleles.find((each) => spell(each) === spell(trio.planted.paternal))!;
    assert.ok(isSure(frameshift.genotypes[2]));
  });

  await t.step("has each planted variant under its own mode", () => {
    const table = Deno.readTextFileSync(`${options.out}/inheritance.tsv`);
    const found = (mode: string): string[] =>
      table.split("\n").map((line) => line.split("\t"))
        .filter((row) => row[1] === mode && row[2] === "fits" && /stop_gained|frameshift/.test(row[8]))
        .map(([, , , contig, position, ref, alt]) => `${contig}:${position} ${ref}>${alt}`);
    const { deNovo, paternal, maternal, xLinked } = trio.planted;
    assert.deepEqual(found("De novo"), [spell(deNovo)]);
    assert.deepEqual(new Set(found("Compound heterozygous")), new Set([paternal, maternal].map(spell)));
    assert.deepEqual(found("X-linked"), [spell(xLinked)]);
  });

  await t.step("keeps the de novo, as uncertain, when a parent has only a VCF", async () => {
    const { candidates, warnings } = await analyseFamily({
      ...options,
      inputs: inputs.with(1, `${inputs[1]}/variants.vcf.gz`),
    });
    assert.equal(candidates.deNovo?.fits, 0);
    assert.match(
      Deno.readTextFileSync(`${options.out}/inheritance.tsv`),
      /De novo\tuncertain.*FAUX4\tstop_gained.*not covered/,
    );
    assert.match(warnings.join(), /TRIO-FATHER has no reads/);
  });

  await t.step("is refused whole with a cycle, an unknown sample or a second family", async () => {
    const out = `${dir.path}/refused`;
    for (
      const [lines, reason] of [
        ["F TRIO-SON TRIO-FATHER 0 1 2\nF TRIO-FATHER TRIO-SON 0 1 1", /line 1: .*own ancestor/],
        ["F TRIO-SON 0 0 1 2\nF AUNT 0 0 2 1", /line 2: There is no sample .AUNT/],
        ["F TRIO-SON 0 0 1 2\nG TRIO-MOTHER 0 0 2 1", /line 2: a second family/],
      ] as const
    ) {
      await assert.rejects(
        analyseFamily({ ...options, out, ped: inputFile(dir.write("bad.ped", lines)) }),
        reason,
      );
    }
    assert.ok(!existsSync(out));
  });
});
