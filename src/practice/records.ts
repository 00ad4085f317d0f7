export { clients } from "./clients/record.ts";
export { hearings } from "./hearings/record.ts";
export { invoices } from "./invoices/record.ts";
export { matters } from "./matters/record.ts";
export { notes } from "./notes/record.ts";
export { tasks } from "./tasks/record.ts";
