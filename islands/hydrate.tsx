import { type ComponentType, hydrate } from "preact";
import { ViewerContext } from "../components/viewer.ts";
import { installTooltips } from "./shared/tooltips.ts";

/** Runs in the browser, once for each kind of island on the page. */
export function hydrateIslands(name: string, Root: ComponentType): void {
  installTooltips();
  for (const element of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    const { props, viewer } = JSON.parse(element.dataset.props!);
    hydrate(
      <ViewerContext.Provider value={viewer}>
        <Root {...props} />
      </ViewerContext.Provider>,
      element,
    );
    element.removeAttribute("data-props");
  }
}
