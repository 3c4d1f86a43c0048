import type { VNode } from "preact";
import { useEffect, useState } from "react";
import { showKeptMessage } from "../shared/notify.tsx";

const PROGRESS_DELAY_MS = 100;
/** A download or a refused leave also starts to unload the page, and never ends it. */
const PROGRESS_GIVES_UP_MS = 8000;

/** What every page does in the browser: route progress, a message from the page before, and the service worker. */
export default function Shell(): VNode {
  const [leaving, setLeaving] = useState(false);
  useEffect(() => {
    showKeptMessage();
    // It needs HTTPS or localhost, and the portal works without it.
    navigator.serviceWorker?.register("/service_worker.js").catch(() => {});

    let timers: ReturnType<typeof setTimeout>[] = [];
    const stop = (): void => {
      timers.forEach(clearTimeout);
      setLeaving(false);
    };
    addEventListener("beforeunload", () => {
      stop();
      timers = [
        setTimeout(() => setLeaving(true), PROGRESS_DELAY_MS),
        setTimeout(stop, PROGRESS_GIVES_UP_MS),
      ];
    });
    addEventListener("pageshow", stop);
  }, []);
  return <div class="route-progress" role="progressbar" aria-label="Loading the page" hidden={!leaving} />;
}
