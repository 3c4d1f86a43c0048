/** Calling and depth share these, so a base that counts as covered is one that the caller could use. */
export const MIN_MAPPING_QUALITY = 20;
export const MIN_BASE_QUALITY = 13;

/** An allele with less support than this is not looked at. */
export const MIN_ALT_READS = 2;
export const MIN_ALT_FRACTION = 0.03;
