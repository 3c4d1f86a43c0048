import type { VNode } from "preact";
import { VariantSearch, type VariantSearchProps } from "../browsers/VariantSearch.tsx";
import { UrlProvider } from "../shared/url_state.tsx";

/** The search of all variants, on a page of its own. */
export default function VariantSearchPage(
  { search, ...props }: VariantSearchProps & { search: string },
): VNode {
  return (
    <UrlProvider search={search}>
      <div class="page">
        <h1 class="visually-hidden">{props.title}</h1>
        <VariantSearch {...props} />
      </div>
    </UrlProvider>
  );
}
