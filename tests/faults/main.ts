// `deno task faults`: see docs/faults.md.
import { Command, InvalidArgumentError, Option } from "commander";
import { readdirSync, rmSync } from "node:fs";
import { Random } from "../../genomics/simulate/random.ts";
import { installTestPrograms } from "../../scripts/test_programs.ts";
import { makeInputs } from "./inputs.ts";
import { planKills } from "./kills.ts";
import { OUTAGES } from "./outages.ts";
import { Report } from "./report.ts";
import { faultyRun, undisturbedRun } from "./runs.ts";

function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

const { seed, kills, store } = new Command("deno task faults")
  .description("Kill, fill and stop the parts of a lab at work, then check that nothing was lost.")
  .option("--seed <number>", "fixes the kills and their delays", wholeNumber, Date.now() % 1e6)
  .option("--kills <count>", "shared between the stores", wholeNumber, 50)
  .addOption(new Option("--store <kind>", "only the lab on this store").choices(Object.keys(OUTAGES)))
  .parse(Deno.args, { from: "user" }).opts();

await installTestPrograms();
console.log(`Seed ${seed}`);
const folder = Deno.makeTempDirSync({ prefix: "readout-faults-" });
// Under root, PostgreSQL runs as another user.
Deno.chmodSync(folder, 0o711);
Deno.mkdirSync(`${folder}/logs`);
const [stack, report, random] = [new AsyncDisposableStack(), new Report(), new Random(seed)];

let ending;
const end = () =>
  ending ??= stack.disposeAsync().finally(() => {
    for (const name of readdirSync(folder).filter((name) => name !== "logs")) {
      rmSync(`${folder}/${name}`, { recursive: true, force: true, maxRetries: 10 });
    }
    console.log(`\n${report.table()}\n\nSeed ${seed}`);
    if (report.failed > 0) console.log(`The processes' logs are in ${folder}/logs`);
    else rmSync(folder, { recursive: true });
    console.log(`${report.passed} passed, ${report.failed} failed`);
    Deno.exit(report.failed > 0 ? 1 : 0);
  });
for (const signal of ["SIGINT", "SIGTERM"]) {
  Deno.addSignalListener(signal, () => report.fail("suite", `stopped by ${signal}`) ?? end());
}

try {
  const suite = { stack, folder, report, random, inputs: await makeInputs(`${folder}/inputs`) };
  const undisturbed = await undisturbedRun(suite);
  const stores = store ? [store] : Object.keys(OUTAGES);
  const plan = planKills(kills, random.fork("kills"));
  const share = Math.ceil(kills / stores.length);
  // Side by side, so that one works while the other waits for a heartbeat.
  await Promise.all(
    stores.map((store, at) =>
      faultyRun(suite, store, plan.slice(at * share, (at + 1) * share), undisturbed)
        .catch((error) => report.fail(store, "to run", error))
    ),
  );
} catch (error) {
  report.fail("suite", "to start", error);
}
await end();
