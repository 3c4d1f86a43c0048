import { variantPageHandler } from "../_browsers/variant_page.tsx";

export { VariantPage as default } from "../_browsers/variant_page.tsx";
export const handler = variantPageHandler({ title: "Search by Variant", needsText: true });
