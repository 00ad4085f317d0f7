import { recordCalled, reference } from "../../files/import/resolve/references.ts";
import { orNothing } from "../../files/import/values/reader.ts";
import { line, optionalLabel } from "../../files/import/values/text.ts";
import type { Reference } from "../../files/rules.ts";
import { clientIn } from "./clients.ts";
import { matterIn } from "./find-matter.ts";
import { CASE_NUMBER, CLIENT, INVOICE_NUMBER, MATTER_NUMBER, MATTER_TITLE } from "./headings.ts";

const client_id: Reference = {
  inputs: {
    client_id: { read: reference, headings: "client code, client no, customer id" },
    client: { read: optionalLabel, headings: CLIENT },
  },
  naming: ["client_id", "client"],
  idIn: clientIn,
};

const matter_id: Reference = {
  inputs: {
    matter_id: { read: reference, headings: "case id, file id" },
    matter_number: { read: optionalLabel, headings: `${MATTER_NUMBER}, ${CASE_NUMBER}` },
    matter: { read: orNothing(line), headings: `${MATTER_TITLE}, project name` },
    ...client_id.inputs,
  },
  naming: ["matter_id", "matter_number", "matter"],
  idIn: matterIn,
};

const invoice_id: Reference = {
  inputs: {
    ...matter_id.inputs,
    invoice_id: { read: reference, headings: "bill id" },
    invoice: { read: optionalLabel, headings: `${INVOICE_NUMBER}, bill, against invoice, against bill, billed in` },
  },
  naming: ["invoice_id", "invoice"],
  async idIn(resolver, row) {
    const { invoice_id: id, invoice: number } = row.values;
    if (id || !number) return id === undefined ? number : id;
    // Numbering may start again each year, and then the matter says which is meant.
    const hasNamesakes =
      (await resolver.directory("invoices")).find("called", { number }).filter(({ hidden }) => !hidden).length > 1;
    const matter = hasNamesakes ? await matterIn(resolver, row) : undefined;
    const invoices = resolver.run.vocabulary.table("invoices");
    return recordCalled(resolver, row, "invoice", invoices, number, (values) => values.matter_id === matter);
  },
};

export const REFERENCES = { client_id, matter_id, invoice_id };
