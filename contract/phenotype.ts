/** Each sample brings the fit of every gene into the grid's query. */
export const MAX_RANKED_SAMPLES = 20;
