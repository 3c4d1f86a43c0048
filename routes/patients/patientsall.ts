export { default, handler } from "../pro/patients.tsx";
