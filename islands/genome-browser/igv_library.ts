// The package's default entry for browsers is not a module.
// @ts-types="igv"
export { default as igv } from "igv/dist/igv.esm.min.js";
