import type { Naming } from "../schema/declaration.ts";

// How the two kinds of record that a barrier can go around are called. Their declarations take it from here.

export const CLIENT_NAMING: Naming = {
  name: "{it}.name",
  label:
    "{it}.name || case {it}.kind when 'individual' then ' (individual)' else '' end || coalesce(' · ' || {it}.city, '')",
  narrowedBy: "city",
};

export const MATTER_NAMING: Naming = { name: "{it}.number || ' · ' || {it}.title", by: "title" };
