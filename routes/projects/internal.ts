export { default, handler } from "../light/internal.ts";
