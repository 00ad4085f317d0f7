import { getOpenApi, getReference } from "../../contracts/endpoints/reference.ts";
import { type Route, route } from "../route.ts";

const VIEWER = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Atlas API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/swagger-ui/swagger-ui.css">
<link rel="stylesheet" href="/swagger-ui/start.css">
<main><a href="${getOpenApi.path}">The API as an OpenAPI document</a></main>
<script src="/swagger-ui/swagger-ui-bundle.js"></script>
<script src="/swagger-ui/start.js"></script>
</html>`;

const reply = (type: string, text: string): Response =>
  new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } });

/** Anyone may ask for it, so it is made once. */
let described: Promise<string> | undefined;

export const openApiRoutes: Route[] = [
  route(getOpenApi, async () => {
    described ??= import("../openapi/document.ts").then(({ openApiDocument }) => JSON.stringify(openApiDocument()));
    return reply("application/json", await described);
  }),
  route(getReference, () => reply(getReference.response, VIEWER)),
];
