// Times the HPO and ICD-11 pickers on the whole public files, for every prefix of what a user might type.
// Run: deno run -A bench/pickers.ts
import { inputFile } from "../genomics/formats/input_file.ts";
import { Hpo } from "../genomics/ontology/hpo.ts";
import { Icd11 } from "../genomics/ontology/icd11.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { publicData } from "../tests/support/public_data.ts";
import { tempDir } from "../tests/support/temp_dir.ts";

const TYPED = [
  "seizure",
  "abnormality of the heart",
  "breast carcinoma",
  "other specified",
  "HP:0001250",
  "2C61",
];
const QUERIES = TYPED.flatMap((text) => [...text].map((_, end) => text.slice(0, end + 1)));

using dir = tempDir();
const reference = await buildReference({
  out: dir.path,
  hpo: inputFile(publicData("annotation/phenotype/hp.v2024-08-13.json.gz")),
  icd11: inputFile(publicData("annotation/phenotype/SimpleTabulation-ICD-11-MMS-en.2024-01.txt.gz")),
});

for (const [name, source] of [["HPO", Hpo], ["ICD-11", Icd11]] as const) {
  const opening = performance.now();
  const picker = (await source.open(reference))!;
  const opened = performance.now() - opening;
  const times = QUERIES.map((query) => {
    const start = performance.now();
    picker.search(query, 20);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)!].map((ms) => ms.toFixed(1));
  console.log(
    `${name}: opens in ${
      opened.toFixed(0)
    } ms; ${times.length} searches, median ${median} ms, slowest ${slowest} ms`,
  );
}
