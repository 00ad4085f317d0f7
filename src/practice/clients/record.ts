import type { Declaration } from "../../schema/declaration.ts";

export const clients: Declaration = {
  name: "clients",
  singular: "client",
  plural: "clients",
  permission: "matters:read",
  words: "client, customer, client account, party, parties",
  entity: "client",
  takesOwnTypes: true,
  naming: {
    name: "{it}.name",
    label:
      "{it}.name || case {it}.kind when 'individual' then ' (individual)' else '' end || coalesce(' · ' || {it}.city, '')",
    narrowedBy: "city",
  },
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
    name: { type: "text", label: "Name", reads: "named", required: true, index: { tag: "w", as: "name" } },
    kind: {
      type: "option",
      label: "Kind of client",
      words: "kind of client, type of client, client type, client kind, kind, type",
      options: {
        company: { label: "company", words: "company, companies, corporate, corporates, business, organisation" },
        individual: { label: "individual", words: "individual, individual person, natural person, private individual" },
      },
    },
    city: {
      type: "category",
      label: "City",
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
      words: "email, e mail, email id, mail id, email address, e mail id, e mail address, mail address, mail",
    },
    phone: {
      type: "text",
      label: "Phone",
      words:
        "phone, phone number, phone no, ph no, ph, mobile, mobile number, mobile no, mob no, mob, contact number, contact no, telephone, telephone number, cell, cell number",
    },
    contact_person: { type: "text", label: "Contact person", words: "contact person, point of contact" },
  },
  keeps: { name: true },
  columns: ["name", "kind", "city", "phone"],
  sort: { field: "name", direction: "asc" },
  searchField: "name",
};
