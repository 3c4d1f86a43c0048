import type { VNode } from "preact";
import { ROLE } from "../../contract/roles.ts";
import type { VariantSearchProps } from "../../islands/browsers/VariantSearch.tsx";
import VariantSearchPage from "../../islands/variant-search/index.tsx";
import { Island, type PageHandler } from "../../server/web/page.tsx";
import { loadVariantSearch } from "./load_searches.ts";

type Props = VariantSearchProps & { search: string };

export function variantPageHandler(
  look: Pick<Props, "title" | "needsText">,
): PageHandler<typeof ROLE.viewer, Props> {
  return {
    access: ROLE.viewer,
    GET: async (request) => ({
      ...await loadVariantSearch(request, { ...look, pageSize: 25 }),
      search: new URL(request.http.req.url).search,
    }),
  };
}

export function VariantPage(props: Props): VNode {
  return <Island name="variant-search" of={VariantSearchPage} props={props} />;
}
