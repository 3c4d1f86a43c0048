import { Buffer } from "node:buffer";
import { cp, rename } from "node:fs/promises";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { ApiClient } from "../../client/api_client.ts";
import { uploadFile } from "../../client/upload_file.ts";
import { ROLE } from "../../contract/roles.ts";
import { isRunning } from "../../contract/statuses.ts";
import { createMember, createWorkspace } from "../../server/accounts/create_accounts.ts";
import { hashPassword } from "../../server/accounts/passwords.ts";
import { readSettings } from "../../server/settings.ts";
import { startServer } from "../../server/start_server.ts";
import { tempDir } from "./temp_dir.ts";

export const ADMIN = { email: "admin@example.org", password: "correct horse battery" };

/** The settings of a test server, in this process or another. */
export async function serverEnvironment(dataDir, extra = {}) {
  if (!extra.DATABASE_URL) await cp(await emptyDatabase(), `${dataDir}/database`, { recursive: true });
  return {
    READOUT_DATA: dataDir,
    PORT: "0",
    READOUT_DEMO: "0",
    READOUT_TIME_ZONE: "UTC",
    READOUT_ADMIN_EMAIL: ADMIN.email,
    READOUT_ADMIN_PASSWORD: ADMIN.password,
    ...extra,
  };
}

/** A whole server on a loopback port, with a real database in a folder of its own. */
export async function startTestServer(environment = {}) {
  const dir = tempDir();
  const server = await startServer(readSettings(await serverEnvironment(dir.path, environment)));
  const { db } = server.services;
  let passwordHash;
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
      passwordHash ??= await hashPassword(credentials.password);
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
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline;) {
    const found = await probe();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${probe}`);
}

/** Creating a database takes seconds and copying one does not. Migrations still run in every test. */
async function emptyDatabase() {
  const cache = `${import.meta.dirname}/../../node_modules/.cache`;
  const { default: { dependencies } } = await import("../../package.json", { with: { type: "json" } });
  const folder = `${cache}/empty-database-${dependencies["@electric-sql/pglite"]}`;
  if (existsSync(folder)) return folder;
  await Deno.mkdir(cache, { recursive: true });
  const draft = `${folder}-${crypto.randomUUID()}`;
  const { PGlite } = await import("@electric-sql/pglite");
  await (await PGlite.create(draft)).close();
  await rename(draft, folder).catch(() => Deno.remove(draft, { recursive: true }));
  return folder;
}
