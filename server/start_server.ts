import { type Administrator, ensureAdministrator } from "./accounts/create_accounts.ts";
import { requestDemo } from "./demo/run_demo_job.ts";
import { startWork } from "./jobs/start_work.ts";
import { startOperations } from "./operations/start_operations.ts";
import { within } from "./operations/within.ts";
import { openServices, type Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { createApp } from "./web/create_app.ts";

const SHUTDOWN_GRACE_SECONDS = 3;

export interface RunningServer extends AsyncDisposable {
  url: string;
  services: Services;
  administrator: Administrator;
  /** Otherwise the first visitor waits for it. */
  loadPages(): Promise<unknown>;
}

/** Opens the data, then serves the portal and works on jobs until it is disposed of. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  if (!settings.jobs.serverWorks && !settings.databaseUrl) {
    throw new Error(
      "Analyses can be left to workers only on a PostgreSQL server. Set DATABASE_URL, or let this process run them.",
    );
  }
  await using stack = new AsyncDisposableStack();
  const services = stack.use(await openServices({ ...settings }));
  stack.use(await startOperations(services));
  const { app, loadPages } = createApp(services);
  const server = listen(settings, app.fetch);
  stack.use(server);
  services.settings.publicUrl ??= server.url;
  // Only now, because a generated password is shown once and must not be lost to a busy port.
  const administrator = await ensureAdministrator(services.db, settings.admin);

  stack.use(await startWork(services, settings.jobs.serverWorks ? ["server", "worker"] : ["server"]));
  if (settings.demo && administrator.actor) await requestDemo(services, administrator.actor);

  const running = stack.move();
  return {
    url: server.url,
    services,
    administrator,
    loadPages,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function listen({ host, port }: Settings, handle: Deno.ServeHandler): { url: string } & AsyncDisposable {
  try {
    const server = Deno.serve({ hostname: host, port, onListen() {} }, handle);
    return {
      url: `http://${host.includes(":") ? `[${host}]` : host}:${server.addr.port}`,
      // A long upload or download does not hold up the end; an upload resumes later.
      [Symbol.asyncDispose]: () => within(SHUTDOWN_GRACE_SECONDS, server.shutdown()).catch(() => {}),
    };
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new Error(`Port ${port} is in use. Stop what listens there, or set PORT to another one.`);
  }
}
