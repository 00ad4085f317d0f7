export { clients } from "./clients/table.ts";
export { hearings } from "./hearings/table.ts";
export { invoices } from "./invoices/table.ts";
export { matters } from "./matters/table.ts";
export { notes } from "./notes/table.ts";
export { tasks } from "./tasks/table.ts";
