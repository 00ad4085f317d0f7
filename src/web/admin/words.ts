/** "matter_team" as "Matter team". */
export const titleOf = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
