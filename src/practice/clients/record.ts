import { CLIENT_NAMING } from "../../access/naming.ts";
import type { Declaration } from "../../schema/declaration.ts";
import { CLIENT } from "../files/headings.ts";

export const clients: Declaration = {
  name: "clients",
  singular: "client",
  plural: "clients",
  permission: "matters:read",
  taught: true,
  words: "client, customer, client account, party, parties",
  entity: "client",
  takesOwnTypes: true,
  naming: { ...CLIENT_NAMING, spokenForBy: "contact_person" },
  sheets: "contact, customer",
  key: ["name"],
  fields: {
    client_id: {
      type: "ref",
      entity: "client",
      label: "Client",
      reads: "for",
      words: "client name, name of client",
      sql: "clients.id",
    },
    name: {
      type: "text",
      label: "Name",
      headings: `${CLIENT}, client, display name, full name, contact name`,
      reads: "named",
      required: true,
      index: { tag: "w", as: "name" },
    },
    kind: {
      type: "option",
      label: "Kind of client",
      headings: "client type, client kind, type, contact type, entity type",
      words: "kind of client, type of client, client type, client kind, kind, type",
      options: {
        company: { label: "company", words: "company, companies, corporate, corporates, business, organisation" },
        individual: { label: "individual", words: "individual, individual person, natural person, private individual" },
      },
    },
    city: {
      type: "category",
      label: "City",
      headings: "client city, business city, billing city, town, location, place",
      reads: "based in",
      saysWhose: true,
      words:
        "city, cities, location, town, client city, clients city, city of client, city of the client, client location",
      verbs:
        "based, located, situated, based out, live in, lives in, living in, reside, resides, residing, resident, stay in, stays in, staying in, hail from, headquartered, operating, operate",
    },
    email: {
      type: "text",
      label: "Email",
      headings: "email address, email id, client email",
      words: "email, e mail, email id, mail id, email address, e mail id, e mail address, mail address, mail",
    },
    phone: {
      type: "text",
      label: "Phone",
      headings: "phone no, primary phone, mobile, mobile no, contact no, telephone, tel, client phone",
      words:
        "phone, phone number, phone no, ph no, ph, mobile, mobile number, mobile no, mob no, mob, contact number, contact no, telephone, telephone number, cell, cell number",
    },
    contact_person: {
      type: "text",
      label: "Contact person",
      headings: "client contact person, point of contact",
      words: "contact person, point of contact",
    },
  },
  keeps: { name: true },
  columns: ["name", "kind", "city", "phone"],
  sort: { field: "name", direction: "asc" },
  searchField: "name",
  alsoSearched: ["contact_person"],
};
