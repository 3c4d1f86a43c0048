import { Hono } from "hono";
import { log } from "../log.ts";
import type { Services } from "../services.ts";
import { answerCommands } from "./control_socket.ts";
import { healthRoutes } from "./health.ts";
import { scrapeMetrics } from "./scrape_metrics.ts";

/** What every server and worker offers its operator: the metrics port, and an embedded folder's socket. */
export async function startOperations(services: Services): Promise<AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  const { metrics } = services.settings.operations;
  if (metrics) stack.use(serveMetrics(services, metrics));
  if (services.database.exclusive) stack.use(await serveCommands(services));
  return stack.move();
}

function serveMetrics(services: Services, { host, port }: { host: string; port: number }): AsyncDisposable {
  const app = new Hono().route("/", healthRoutes(services)).get("/metrics", () => scrapeMetrics(services));
  try {
    const onListen = ({ port }: Deno.NetAddr): void => log.info("Serving metrics", { host, port });
    return Deno.serve({ hostname: host, port, onListen }, app.fetch);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new Error(`Port ${port} is in use. Give each server and worker a READOUT_METRICS_PORT of its own.`);
  }
}

function serveCommands(services: Services): Promise<AsyncDisposable | undefined> {
  return answerCommands(services.settings.dataDir, async (request, untilClosed) => {
    if (request.ask === "doctor") {
      const { examineData } = await import("./doctor/examine_data.ts");
      return await examineData(services.settings, services.database, request);
    }
    const { snapshotEmbedded } = await import("../backup/snapshot_embedded.ts");
    log.info("Copying the database for a backup");
    return untilClosed.use(await snapshotEmbedded(services)).dataDir;
  }).catch((error) => {
    log.warn("The data folder cannot hold a socket, so a backup needs this server stopped", { error });
    return undefined;
  });
}
