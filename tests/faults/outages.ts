import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/test_server.ts";

const PATIENCE_SECONDS = 300;
const JOB_MET_IT = /A job \(analysis\) failed|could not be taken in/;

const fill = (disk) => async (site, meanwhile) => {
  {
    using _ballast = site.disks[disk].fill();
    await meanwhile();
  }
  // It shuts down if it cannot write its log.
  await site.recoverPostgres();
};

async function stopStore({ s3 }, meanwhile) {
  await s3.stop();
  await meanwhile().finally(s3.start);
}

const during = (phases, outage) => phases.map((phase) => ({ ...outage, phase }));

/** By the kind of store. */
export const OUTAGES = {
  folder: [
    ...during(["upload", "analysis", "import", "sign-out"], {
      victim: "full data disk",
      code: "storage_full",
      impose: fill("data"),
    }),
    ...during(["import"], { victim: "full PostgreSQL disk", impose: fill("postgres") }),
  ],
  s3: during(["upload", "analysis", "sign-out"], {
    victim: "stopped object store",
    code: "storage_unavailable",
    impose: stopStore,
  }),
};

/** Begins an outage during its phase, and ends it only when work of that kind has run into it. */
export async function makeOutage(site, { ledger }, phases, outage) {
  const { phase, code, impose } = outage;
  const hits = () =>
    phase === "analysis" || phase === "import"
      ? site.logged(JOB_MET_IT)
      : ledger.doubts.filter((doubt) => doubt.action === phase && doubt.code === code).length;
  for (const start = Date.now(); !await phases.isUnderWay(outage); await sleep(20)) {
    if (Date.now() - start > PATIENCE_SECONDS * 1000) throw new Error(`No ${phase} came.`);
    phases.want([outage]);
  }
  const before = hits();
  await impose(site, () =>
    until(() => {
      phases.want([outage]);
      return hits() > before;
    }, PATIENCE_SECONDS));
  phases.want([]);
}
