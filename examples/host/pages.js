// This app's own pages. Nothing here knows of Atlas.

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const link = (path, id, text, rest = "") =>
  Object.assign(element("a", text), { href: `${path}/${encodeURIComponent(id)}${rest}` });

function table(rows, columns) {
  const line = (tag, cells) => element("tr", ...cells.map((cell) => element(tag, cell ?? "")));
  const cellsOf = (row) => Object.values(columns).map((cell) => cell(row));
  const body = element("tbody", ...rows.map((row) => line("td", cellsOf(row))));
  return element("table", element("thead", line("th", Object.keys(columns))), body);
}

const casesTable = (matters) =>
  table(matters, {
    Number: (row) => row.number,
    Case: (row) => link("/cases", row.id, row.title),
    Court: (row) => row.court,
    Status: (row) => (row.status ?? "open").replace("_", " "),
  });

function casePage({ id, number, title, client_id, court }, tab, records) {
  const its = (rows) => rows.filter((row) => row.matter_id === id);
  const client = records.clients.find((row) => row.id === client_id);
  const documents = table(its(records.documents), { Title: (row) => row.title, Date: (row) => row.date });
  const exhibits = table(its(records.own_exhibits), {
    Description: (row) => row.own_description,
    Custody: (row) => row.own_custody,
    Produced: (row) => row.own_produced_on,
    Admitted: (row) => ({ true: "Yes", false: "No" })[row.own_admitted],
  });
  return [
    element("h1", title),
    element("p", `${number} · ${court ?? "No court"} · for `, link("/parties", client_id, client?.name ?? client_id)),
    element(
      "menu",
      element("li", link("/cases", id, "Exhibits")),
      element("li", link("/cases", id, "Documents", "/documents")),
    ),
    ...(tab === "documents" ? [element("h2", "Documents"), documents] : [element("h2", "Exhibits"), exhibits]),
  ];
}

export function pageAt(path, records) {
  const [, section, id, tab] = path.split("/").map(decodeURIComponent);
  if (!id) return [element("h1", "Cases"), casesTable(records.matters)];
  const found = (section === "parties" ? records.clients : records.matters).find((row) => row.id === id);
  if (!found) return [element("h1", "Not found")];
  if (section !== "parties") return casePage(found, tab, records);
  return [element("h1", found.name), casesTable(records.matters.filter((row) => row.client_id === id))];
}
