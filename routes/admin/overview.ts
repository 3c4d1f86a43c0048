export { default, handler } from "../dashboard.tsx";
