/** Each sample brings the fit of every gene into the grid's query. */
export const MAX_RANKED_SAMPLES = 20;

/** The HPO term that all symptoms descend from, unlike modes of inheritance and modifiers. */
export const PHENOTYPIC_ABNORMALITY = "HP:0000118";
