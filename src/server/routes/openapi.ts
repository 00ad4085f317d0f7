import { getOpenApi, getReference } from "../../contracts/endpoints/reference.ts";
import { type Route, route } from "../route.ts";

/** Anyone may ask for these, so each is made once. */
function madeOnce(type: string, make: () => Promise<string>): () => Promise<Response> {
  let made: Promise<string> | undefined;
  return async () => {
    made ??= make();
    return new Response(await made, { headers: { "content-type": `${type}; charset=utf-8` } });
  };
}

const describeApi = async () => (await import("../openapi/document.ts")).openApiDocument();

export const openApiRoutes: Route[] = [
  route(
    getOpenApi,
    madeOnce("application/json", async () => JSON.stringify(await describeApi())),
  ),
  route(
    getReference,
    madeOnce(getReference.response, async () => {
      const { referencePage } = await import("../openapi/reference.ts");
      return String(await referencePage(await describeApi()));
    }),
  ),
];
