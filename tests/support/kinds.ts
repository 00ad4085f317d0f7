/** What a test file's name says that it needs. Each kind may do all that those before it may. */
const KINDS = ["pure", "db", "e2e"] as const;

export const kindOf = (path: string) => KINDS.find((kind) => path.includes(`.${kind}.test.`)) ?? "pure";
export const rankOf = (path: string) => KINDS.indexOf(kindOf(path));
