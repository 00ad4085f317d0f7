import { importFirm } from "../../src/files/import/import-firm.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";
import { openDatabase } from "../../src/store/open.ts";

// Dies after the matters have been merged and before the import commits.
const [store, folder] = process.argv.slice(2);
await importFirm(await openDatabase(JSON.parse(store)), LAW_FILES, {
  firm: "iyer",
  paths: [folder],
  onProgress: (step) => step === "Saving invoices" && process.kill(process.pid, "SIGKILL"),
});
