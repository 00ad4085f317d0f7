import { html } from "hono/html";
import { getOpenApi } from "../../contracts/endpoints/reference.ts";
import type { OpenApiDocument, Operation } from "./document.ts";
import { fieldList, type Html, prose, schemaHtml } from "./schema-html.ts";

type Located = Operation & { method: string; path: string };

const anchorOf = (heading: string): string => heading.toLowerCase().replaceAll(" ", "-");

/** Rendered here, with no script: the usual viewers of OpenAPI need inline styles, which Atlas's pages forbid. */
export function referencePage({ info, tags, paths, components }: OpenApiDocument): Html {
  const operations = Object.keys(paths)
    .sort()
    .flatMap((path) => Object.entries(paths[path] ?? {}).map(([method, one]) => ({ ...one, method, path })));
  const sections = [
    ...tags.map(({ name }) => ({
      name,
      entries: operations.filter((one) => one.tags.includes(name)).map(operationHtml),
    })),
    {
      name: "Schemas",
      entries: Object.entries(components.schemas).map(
        ([name, schema]) => html`<article id="${name}"><h3>${name}</h3>${schemaHtml(schema)}</article>`,
      ),
    },
  ];
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${info.title}</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/reference.css">
</head>
<body>
  <nav aria-label="Sections">${sections.map(({ name }) => html`<a href="#${anchorOf(name)}">${name}</a> `)}</nav>
  <main>
    <h1>${info.title} <small>${info.version}</small></h1>
    ${info.description.split("\n\n").map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
    <p>Send a token as <code>Authorization: Bearer TOKEN</code>. For programs, this page is <a href="${getOpenApi.path}">${getOpenApi.path}</a>.</p>
    <dl>${Object.entries(components.securitySchemes).map(
      ([name, { description }]) => html`<div><dt>${name} token</dt><dd>${prose(description)}</dd></div>`,
    )}</dl>
    ${sections.map(({ name, entries }) => html`<section id="${anchorOf(name)}"><h2>${name}</h2>${entries}</section>`)}
  </main>
</body>
</html>`;
}

function operationHtml(operation: Located): Html {
  const { operationId, method, path, summary, security, parameters, requestBody, responses } = operation;
  const [scheme] = security.flatMap(Object.keys);
  const { default: _failure, ...replies } = responses;
  return html`<article id="${operationId}">
    <h3><span class="method ${method}">${method.toUpperCase()}</span> <code>${path}</code>
      <small>${operationId} · ${scheme ? `${scheme} token` : "no token"}</small></h3>
    <p>${prose(summary)}</p>
    ${parameters.length ? part("Parameters", fieldList(parameters)) : ""}
    ${requestBody ? part("Body", contentHtml(requestBody)) : ""}
    ${Object.entries(replies).map(([status, reply]) => part(`Reply ${status}`, contentHtml(reply)))}
  </article>`;
}

const part = (heading: string, body: Html): Html => html`<div class="part"><h4>${heading}</h4><div>${body}</div></div>`;

const contentHtml = ({ content = {} }: Pick<Operation["responses"][string], "content">): Html =>
  html`${Object.entries(content).map(([type, { schema }]) => (schema ? schemaHtml(schema) : html`<p class="type">${type}</p>`))}`;
