import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { dataTest, publicData } from "../../tests/support/public_data.ts";
import { runCli } from "../../tests/support/run_cli.ts";
import { tempDir } from "../../tests/support/temp_dir.ts";

const ORACLES = [
  ["brca1", "GRCh38.chr17.brca1.fa.gz", "brca1.refseq.gff3.gz", "expected.vep109.tsv.gz"],
  ["chr21", "GRCh38.21.mrpl39-gabpa.fa.gz", "chr21.ensembl.gff3.gz", "expected.vep115.tsv.gz"],
];
const KEY_COLUMNS = 5;
const FLOORS: Record<string, number> = { Consequence: 0.995, HGVSp: 0.995 };

function table(text: string): string[][] {
  return text.split("\n").slice(0, -1).map((line) => line.split("\t"));
}

function key(row: string[]): string {
  return row.slice(0, KEY_COLUMNS).join(" ");
}

for (const [name, ...files] of ORACLES) {
  dataTest(`readout annotate agrees with Ensembl VEP on ${name}`, async () => {
    using dir = tempDir();
    const [fasta, genes, answers, vcf] = [...files, "variants.vcf.gz"].map((file) =>
      publicData(`annotation/${name}/${file}`)
    );
    const built = await runCli(["reference", "build", "--out", dir.path, "--fasta", fasta, "--genes", genes]);
    assert.equal(built.code, 0, built.stderr);
    const { code, stdout, stderr } = await runCli(["annotate", vcf, "--reference", dir.path]);
    assert.deepEqual([code, stderr], [0, ""]);

    const [columns, ...rows] = table(stdout);
    const [expectedColumns, ...expected] = table(gunzipSync(Deno.readFileSync(answers)).toString());
    assert.deepEqual(columns, expectedColumns.slice(0, expectedColumns.indexOf("Codons") + 1));
    const ours = new Map(rows.map((row) => [key(row), row]));
    assert.deepEqual([...new Set(ours.keys()).symmetricDifference(new Set(expected.map(key)))], []);

    const trusted = expected.filter((row) => row[expectedColumns.indexOf("suspect")] === "");
    const nonSnvs = trusted.filter(([, , ref, alt]) => ref.length + alt.length > 2);
    for (let column = KEY_COLUMNS; column < columns.length; column++) {
      const value = (row: string[]): string => row[column].split("&").sort().join("&");
      const agreement = (subset: string[][], floor: number): string => {
        // Rows that both leave empty would only flatter the figure.
        const filled = subset.filter((row) => value(row) !== "" || value(ours.get(key(row))!) !== "");
        const agreeing = filled.filter((row) => value(row) === value(ours.get(key(row))!));
        const figure = `${agreeing.length} of ${filled.length}`;
        assert.ok(agreeing.length >= floor * filled.length, `${columns[column]}: ${figure}`);
        return figure;
      };
      const overall = agreement(trusted, FLOORS[columns[column]] ?? 0.999);
      console.log(`${columns[column]}: ${overall}; non-SNVs ${agreement(nonSnvs, 0.99)}`);
    }
  });
}
