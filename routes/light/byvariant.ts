export { default, handler } from "../patients/byvariant.ts";
