import { startOperations } from "../operations/start_operations.ts";
import { openServices } from "../services.ts";
import type { Settings } from "../settings.ts";
import { startWork } from "./start_work.ts";

/** Works on the jobs in a database that it shares with servers and other workers, until it is disposed of. */
export async function startWorker(settings: Settings): Promise<AsyncDisposable> {
  if (!settings.databaseUrl) {
    throw new Error(
      "A worker needs a PostgreSQL server: set DATABASE_URL as for readout serve. " +
        "The embedded database takes one process only, and readout serve runs its jobs itself.",
    );
  }
  await using stack = new AsyncDisposableStack();
  const services = stack.use(await openServices(settings));
  stack.use(await startOperations(services));
  stack.use(await startWork(services, ["worker"]));
  return stack.move();
}
