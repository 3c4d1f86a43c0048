import { constants, existsSync } from "node:fs";
import { access } from "node:fs/promises";
import { basename } from "node:path";
import type { ReferenceKind } from "../../../contract/reference.ts";
import { askToolVersion } from "../../../genomics/pipeline/tool_versions.ts";
import { ALL_TOOLS, findProgram, installAdvice, missingTools } from "../../../genomics/pipeline/tools.ts";
import { sourcePath } from "../../../genomics/reference/layout.ts";
import { isFolderLocked } from "../../../genomics/reference/lock_folder.ts";
import { diskSpace } from "../../files/disk_space.ts";
import { probeSlurm } from "../../jobs/slurm/slurm_commands.ts";
import { mailTransport } from "../../mail/deliver_mail.ts";
import type { ReferenceLibrary } from "../../references/reference_library.ts";
import { isHttps, type Settings } from "../../settings.ts";
import { VERSION } from "../version.ts";
import { ok, problem, sizeText, type Verdict, warning } from "./finding.ts";

const NO_ROOM_BYTES = 1e9;
/** About what the analysis of an exome needs while it runs. */
const LITTLE_ROOM_BYTES = 20e9;

export function* checkSettings(settings: Settings): Generator<Verdict> {
  const { host, publicUrl, proxies, smtpUrl } = settings;
  yield ok(`Valid, for Readout ${VERSION} on Deno ${Deno.version.deno}.`);
  if (!["127.0.0.1", "::1", "localhost"].includes(host) && !isHttps(settings)) {
    yield warning(
      `The portal listens on ${host}, and its public address is not HTTPS.`,
      "Put a proxy with TLS in front, and set READOUT_PUBLIC_URL to its address.",
    );
  }
  if (isHttps(settings) && proxies === 0) {
    yield warning(
      "The public address is a proxy's, but none is trusted, so all users share one limit on sign-in attempts.",
      "Set READOUT_PROXIES to the number of proxies in front.",
    );
  }
  if (smtpUrl && !publicUrl) {
    yield warning("Links in mails will lead to this machine's own port.", "Set READOUT_PUBLIC_URL.");
  }
}

export async function* checkTools({ jobs }: Settings): AsyncGenerator<Verdict> {
  const missing = await missingTools();
  const present = ALL_TOOLS.filter((tool) => !missing.some((absent) => absent.tool === tool));
  const versions = await Promise.all(present.map(async (tool) => {
    return { tool, version: await askToolVersion(tool, (await findProgram(tool))!) };
  }));
  const working = versions.filter(({ version }) => version);
  if (working.length > 0) yield ok(`${working.map(({ tool, version }) => `${tool} ${version}`).join(", ")}.`);
  for (const { tool } of versions.filter(({ version }) => !version)) {
    yield problem(
      `${tool} is installed, but does not tell its version.`,
      "Run it to see why, or install it again.",
    );
  }
  if (missing.length === 0) return;
  yield jobs.serverWorks && !jobs.slurm
    ? problem("Analyses that need a missing tool will fail.", installAdvice(missing))
    : warning(
      "Tools are missing here. That is fine if the machines that analyse have them.",
      installAdvice(missing),
    );
}

export async function* checkDataFolder({ dataDir, store }: Settings): AsyncGenerator<Verdict> {
  if (!existsSync(dataDir)) {
    return yield problem(
      `There is no folder ${dataDir}.`,
      "Set READOUT_DATA as the server has it, or start the server once.",
    );
  }
  await access(dataDir, constants.R_OK | constants.W_OK | constants.X_OK);
  if ((await Deno.stat(dataDir)).mode! & 0o007) {
    yield warning(
      `Every user of this machine may enter ${dataDir}.`,
      `It holds patient data. Run: chmod o-rwx ${dataDir}`,
    );
  }
  const isApart = !store.scratchDir.startsWith(`${dataDir}/`) && existsSync(store.scratchDir);
  for (const folder of isApart ? [dataDir, store.scratchDir] : [dataDir]) {
    const { free, total } = await diskSpace(folder);
    const message = `${folder} has ${sizeText(free)} free of ${sizeText(total)}.`;
    if (free < NO_ROOM_BYTES) yield problem(message, "Make room: uploads and analyses will fail.");
    else if (free < LITTLE_ROOM_BYTES) yield warning(message, "Make room before an exome is analysed.");
    else yield ok(message);
  }
}

export async function* checkReferences(library: ReferenceLibrary): AsyncGenerator<Verdict> {
  const names = await library.names();
  if (names.length === 0) yield warning("None is installed.", "Run: readout reference install grch38");
  const mend = "Restore it from a backup, or build it again.";
  for (const name of names) {
    try {
      const { dir, manifest } = await library.open(name);
      const kinds = Object.keys(manifest.sources) as ReferenceKind[];
      const absent = kinds.map((kind) => sourcePath(dir, kind)).filter((path) => !existsSync(path));
      yield absent.length > 0
        ? problem(`${name} lacks ${absent.map((path) => basename(path)).join(", ")}.`, mend)
        : ok(`${name}: ${manifest.assembly}, version ${manifest.version}, with ${kinds.join(", ")}.`);
    } catch (error) {
      yield await isFolderLocked(library.folder(name))
        ? ok(`${name} is being built.`)
        : problem((error as Error).message, "Analyses on this reference fail until then.");
    }
  }
}

export async function* checkSlurm({ jobs }: Settings): AsyncGenerator<Verdict> {
  if (jobs.slurm) yield ok(await probeSlurm(jobs.slurm));
}

/** Signs in to the mail server, and sends nothing. */
export async function* checkMail({ smtpUrl }: Settings): AsyncGenerator<Verdict> {
  if (!smtpUrl) return yield ok("No server is set, so mails stay in the administrator's outbox.");
  const transport = await mailTransport(smtpUrl);
  await transport.verify().finally(() => transport.close());
  yield ok(`${new URL(smtpUrl).host} accepts us.`);
}
