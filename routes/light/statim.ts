export { default, handler } from "../patients/statim.tsx";
