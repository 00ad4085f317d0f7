import { CONTACTS, REFERRERS } from "./phrases.ts";

// Everyone here is invented.

const user = (id: string, name: string, role: string) => ({
  id,
  name,
  email: `${name.split(" ")[0]?.toLowerCase()}@iyer-bose.example`,
  role,
});

export const FIRM_NAME = "Iyer Bose & Associates";

export const PARTNER = user("u-1", "Kavita Iyer", "partner");

export const USERS = [
  PARTNER,
  user("u-2", "Anirban Bose", "partner"),
  user("u-3", "Farah Qureshi", "associate"),
  user("u-4", "Nikhil Kulkarni", "associate"),
  user("u-5", "Tenzin Dolma", "associate"),
  user("u-6", "Joseph Pinto", "accounts"),
  user("u-7", "Ishita Sen", "viewer"),
  user("u-8", "Harpreet Gill", "admin"),
  user("u-9", "Omkar Patil", "guest"),
  user("u-10", "Madhukar Sawant", "clerk"),
];

export const LAWYERS = ["u-1", "u-3", "u-2", "u-4", "u-1", "u-5", "u-3"];

const CLIENTS_AND_MATTERS: [name: string, kind: string, city: string, matters: number][] = [
  ["Acme Corp", "company", "Mumbai", 4],
  ["Sharma & Co", "company", "Mumbai", 3],
  ["Rajiv Sharma", "individual", "Delhi", 2],
  ["Bluefin Cold Chain Pvt. Ltd.", "company", "Mumbai", 5],
  ["Tamarind Hotels Ltd.", "company", "Bengaluru", 4],
  ["Kesar Agro Exports", "company", "Pune", 3],
  ["Lanternfish Software LLP", "company", "Bengaluru", 3],
  ["Sunanda Deshpande", "individual", "Pune", 1],
  ["Peepal Housing Finance Ltd.", "company", "Delhi", 6],
  ["Marigold Pharma Pvt. Ltd.", "company", "Mumbai", 4],
  ["Imran Merchant", "individual", "Mumbai", 2],
  ["Copperleaf Infra Ltd.", "company", "Delhi", 5],
  ["Thiruvan Spinning Mills", "company", "Chennai", 3],
  ["Gracy Fernandes", "individual", "Mumbai", 1],
  ["Halcyon Shipping Pvt. Ltd.", "company", "Chennai", 3],
  ["Neelkanth Auto Parts", "company", "Pune", 2],
  ["Baljit Sandhu", "individual", "Delhi", 1],
  ["Saffron Reel Studios", "company", "Mumbai", 3],
  ["Juniper Diagnostics LLP", "company", "Bengaluru", 2],
  ["Lakshmi Venkataraman", "individual", "Chennai", 2],
  ["Ironwood Cements Ltd.", "company", "Delhi", 4],
  ["Pinwheel Toys Pvt. Ltd.", "company", "Pune", 2],
  ["Zubin Daruwalla", "individual", "Mumbai", 1],
  ["Amaltas Education Trust", "company", "Delhi", 2],
  ["Kingfern Solar Pvt. Ltd.", "company", "Bengaluru", 2],
];

export const CLIENTS = CLIENTS_AND_MATTERS.map(([name, kind, city, matters], index) => ({
  matters,
  client: {
    id: `cl-${100 + index}`,
    name,
    kind,
    city,
    email: `office@${name.split(" ")[0]?.toLowerCase()}-${100 + index}.example`,
    phone: `+91 55502 ${41000 + index * 37}`,
    contact_person: (kind === "company" && CONTACTS[index % CONTACTS.length]) || "",
    own_referred_by: REFERRERS[index % REFERRERS.length] ?? "",
  },
}));
