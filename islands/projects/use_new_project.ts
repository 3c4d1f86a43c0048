import { useDialogs } from "../shared/dialog_host.tsx";
import { useUrl } from "../shared/url_state.tsx";

/** Asks for a new project on one of these applications' workflows, and opens it. */
export function useNewProject(apps: string[]): () => Promise<void> {
  const url = useUrl();
  const open = useDialogs();
  return () =>
    open(() => import("./NewProjectDialog.tsx"), {
      apps,
      onCreated: (project: number) => url.go({ project }),
    });
}
