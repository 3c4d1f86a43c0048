import type { Input } from "../../contract/api/api.ts";
import { notify } from "../shared/notify.tsx";
import { useAction } from "../shared/use_action.ts";

type DownloadCall = "GET /mongo_be_file" | "GET /download_files";

interface Download {
  start<C extends DownloadCall>(call: C, input: Input<C>): Promise<void>;
  busy: boolean;
}

/** Hands a download to the browser, which writes it straight to disk, whatever its size. */
export function useDownload(): Download {
  const { attempt, busy } = useAction();
  return {
    busy,
    start: (call, input) =>
      attempt(async (api) => {
        const href = api.url(call, input);
        // A link cannot show a refusal, and the answer to HEAD has no words: only then is it asked in full.
        const probe = await fetch(href, { method: "HEAD", headers: api.options.headers }).catch(() =>
          undefined
        );
        if (!probe?.ok) await (await api.fetch(call, input)).body?.cancel();
        notify("Your file is loading from server...\nDownloading file. Please wait.", "warning");
        Object.assign(document.createElement("a"), { href, download: "" }).click();
      }),
  };
}
