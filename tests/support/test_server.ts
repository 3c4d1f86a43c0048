import { Buffer } from "node:buffer";
import { basename } from "node:path";
import { ApiClient } from "../../client/api_client.ts";
import { uploadFile } from "../../client/upload_file.ts";
import { ROLE } from "../../contract/roles.ts";
import { isRunning } from "../../contract/statuses.ts";
import { createMember, createWorkspace } from "../../server/accounts/create_accounts.ts";
import { hashPassword } from "../../server/accounts/passwords.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start_server.ts";
import { copyCached } from "./cached_folder.ts";
import { startSeaweed } from "./seaweed.ts";
import { prepareDatabase, sharedDatabase } from "./shared_postgres.ts";
import { tempDir } from "./temp_dir.ts";

export const ADMIN = { email: "admin@example.org", password: "correct horse battery" };

/** Signing in takes half a second at the real cost, and tests do it hundreds of times. */
const QUICK_HASH = { N: 16, r: 8, p: 1 };

/** The settings of a test server, in this process or another. */
export async function serverEnvironment(dataDir, extra = {}) {
  if (!extra.DATABASE_URL) await copyCached(MIGRATED_DATABASE, dataDir);
  return {
    READOUT_DATA: dataDir,
    PORT: "0",
    READOUT_DEMO: "0",
    READOUT_PREPARE_MULTIQC: "0",
    READOUT_TIME_ZONE: "UTC",
    READOUT_ADMIN_EMAIL: ADMIN.email,
    READOUT_ADMIN_PASSWORD: ADMIN.password,
    ...extra,
  };
}

/** With READOUT_TEST_S3=1, each test server keeps its files on a SeaweedFS of its own. */
const ON_S3 = Deno.env.get("READOUT_TEST_S3") === "1";

/** The keys in a test server's store, in order. */
export async function storedKeys({ services }) {
  return (await Array.fromAsync(services.store.list(), ({ key }) => key)).sort();
}

/** For a test that must run on the embedded database. */
export const EMBEDDED = { DATABASE_URL: "" };

/**
 * A whole server on a loopback port, with a real database of its own. In a run of the suite that is on the shared
 * PostgreSQL server, which starts a test seconds sooner; otherwise it is embedded.
 */
export async function startTestServer(given = {}) {
  const s3 = ON_S3 && !("READOUT_S3_URL" in given) ? await startSeaweed() : undefined;
  const environment = {
    ...s3?.environment,
    ...given,
    DATABASE_URL: given.DATABASE_URL ?? await sharedDatabase(),
  };
  const dir = tempDir();
  const server = await startServer(readSettings(await serverEnvironment(dir.path, environment)));
  const { db } = server.services;
  const passwordHash = await hashPassword(ADMIN.password, QUICK_HASH);
  await db.updateTable("users").set({ passwordHash }).execute();
  let members = 0;
  return {
    url: server.url,
    services: server.services,
    dataDir: dir.path,
    /** The first workspace's owner. */
    owner: { ...await signIn(server.url), actor: server.administrator.actor },
    /** A new signed-in user of the first workspace, or of the given one. */
    async member(roleLevel, workspaceId = server.administrator.actor.workspaceId) {
      const credentials = { email: `member${++members}@example.org`, password: ADMIN.password };
      const names = { firstName: "Test", lastName: `Member ${members}` };
      const actor = await createMember(db, workspaceId, {
        email: credentials.email,
        passwordHash,
        roleLevel,
        ...names,
      });
      return { ...await signIn(server.url, credentials), actor };
    },
    /** The owner of another workspace. */
    async stranger() {
      return await this.member(ROLE.owner, await createWorkspace(db, "Another laboratory"));
    },
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      await s3?.[Symbol.asyncDispose]();
      dir[Symbol.dispose]();
    },
  };
}

export async function signIn(url, credentials = ADMIN) {
  const { token } = await new ApiClient({ origin: url }).call("POST /login", credentials);
  const api = new ApiClient({ origin: url, headers: { Authorization: token } });
  return {
    ...credentials,
    token,
    api,
    /** A request in wire names, as a script would send it. */
    raw: (method, path, body) =>
      fetch(url + path, { method, headers: { Authorization: token }, body: body && JSON.stringify(body) }),
    /** Uploads a file on disk, or the given content under that name. */
    async upload(projectId, path, content = Deno.readFileSync(path)) {
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      await uploadFile(api, Buffer.from(bytes), { projectId, filename: basename(path) });
    },
    /** The project's samples, once none is running. */
    settled: (projectId) =>
      until(async () => {
        const { samples } = await api.call("POST /examinations", { projectId });
        return samples.every(({ status }) => !isRunning(status)) && samples;
      }),
  };
}

/** Polls until `probe` gives something truthy, and returns that. */
export async function until(probe, seconds = 240) {
  // A long wait is asked about less often, which leaves the cores to the work that it waits for.
  for (const start = Date.now(); Date.now() < start + seconds * 1000;) {
    const found = await probe();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, Math.min(500, 50 + (Date.now() - start) / 20)));
  }
  throw new Error(`Gave up waiting for ${probe}`);
}

const MIGRATED_DATABASE = {
  name: "database",
  sources: ["server/db/**/*.ts", "server/jobs/job_*.ts"],
  make: (dataDir) => prepareDatabase({ READOUT_DATA: dataDir }),
};
