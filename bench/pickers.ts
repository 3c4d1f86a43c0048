// Times the HPO and ICD-11 pickers over HTTP on the whole public files, for every prefix of what a user might
// type, and the patient search among 50,000 cards.
// Run: deno run -A bench/pickers.ts
import { inputFile } from "../genomics/formats/input_file.ts";
import { buildReference } from "../genomics/reference/build_reference.ts";
import { Random } from "../genomics/simulate/random.ts";
import { searchKeys } from "../server/patients/search_keys.ts";
import { publicData } from "../tests/support/public_data.ts";
import { testHelper } from "../scripts/test_helper.ts";
import { millisecondsOf } from "./timing.ts";

const { startTestServer } = await testHelper("test_server.ts");

const TERMS = [
  "seizure",
  "abnormality of the heart",
  "breast carcinoma",
  "other specified",
  "HP:0001250",
  "2C61",
];
const PEOPLE = ["novakova jana", "Dvořák", "7953041234", "4. 3. 1979"];
const SYLLABLES = ["no", "vá", "ko", "dvo", "řák", "ja", "na", "ště", "pá", "li", "če", "rný"];
const PATIENTS = 50_000;

await using server = await startTestServer();
const { owner: { api, actor: { workspaceId } }, services } = server;

async function report(
  name: string,
  typed: string[],
  ask: (search: string) => Promise<unknown>,
): Promise<void> {
  const first = await millisecondsOf(() => ask(""));
  const times = [];
  for (const text of typed) {
    for (let end = 3; end <= text.length; end++) {
      times.push(await millisecondsOf(() => ask(text.slice(0, end))));
    }
  }
  times.sort((a, b) => a - b);
  const [opening, median, slowest] = [first, times[times.length >> 1], times.at(-1)!].map(Math.round);
  console.log(
    `${name}: opens in ${opening} ms; ${times.length} searches, median ${median} ms, slowest ${slowest} ms`,
  );
}

const fasta = `${server.dataDir}/genome.fa`;
await Deno.writeTextFile(fasta, ">chr1\nACGTACGTAC\n");
await buildReference({
  out: services.references.folder("terms"),
  fasta: inputFile(fasta),
  assembly: "bench",
  hpo: inputFile(publicData("annotation/phenotype/hp.v2024-08-13.json.gz")),
  icd11: inputFile(publicData("annotation/phenotype/SimpleTabulation-ICD-11-MMS-en.2024-01.txt.gz")),
});
await api.call("POST /workflows", { workflowName: "Terms", reference: "terms" });
for (const ontology of ["hpo", "icd11"] as const) {
  await report(ontology, TERMS, (search) => api.call("GET /terms", { ontology, search }));
}

const random = new Random(1);
const word = (length: number): string =>
  Array.from({ length }, () => SYLLABLES[random.int(0, SYLLABLES.length - 1)]).join("");
for (let made = 0; made < PATIENTS; made += 1000) {
  const cards = Array.from({ length: 1000 }, () => ({
    surname: word(3),
    name: word(2),
    pid: `${random.int(100_000, 999_999)}/${random.int(1000, 9999)}`,
    birthDate: `${random.int(1940, 2020)}-0${random.int(1, 9)}-${random.int(10, 28)}`,
  }));
  await services.db.insertInto("patients").values(
    cards.map((card) => ({ ...card, ...searchKeys(card), workspaceId })),
  )
    .execute();
}
await report(`${PATIENTS} patients`, PEOPLE, (search) => api.call("GET /patients", { search, pageSize: 10 }));
