import { variantSearchHandler } from "../_lists/variant_search.tsx";

export { VariantSearchPage as default } from "../_lists/variant_search.tsx";
export const handler = variantSearchHandler("Search by Variant");
