// Type-checked by .ci/checks/install, in a project that has installed the package. If a type were lost to `any`, the
// errors that are expected here would not come.
import { createBrain, type Turn } from "atlas-dock";
import { createClient, type Reply } from "atlas-dock/client";

const atlas = createClient({ url: "http://127.0.0.1:4180" });

export const reply: Reply = await atlas.takeTurn({ body: { message: "my hearings" } });
export const count: number = (await atlas.listRecords({ params: { record: "matters" } })).count;
export const file: Response = await atlas.downloadRecords({ params: { record: "matters", format: "csv" } });

// @ts-expect-error: the path's id is missing
await atlas.confirmProposal();
// @ts-expect-error: there is no such operation
await atlas.createProposal({ body: { operation: "delete_matter", matter_id: "m-1" } });
// @ts-expect-error: a name is not a number
export const name: number = (await atlas.getMe()).user.name;
// @ts-expect-error: a catalog has routes too
createBrain({ tools: [] }, []);
// @ts-expect-error: there is no such kind
export const kind: Turn["kind"] = "guess";
