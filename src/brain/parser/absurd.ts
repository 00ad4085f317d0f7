import { covers } from "../../language/tokens.ts";
import type { ReadClause } from "./parse.ts";
import { dropsAPointer } from "./pointers.ts";
import { recordKey } from "./slots.ts";
import { spansOf, sureAnchors } from "./unread.ts";

// Readings that are never meant, however the weights are fitted.

/** "Sharma" is not what "Sharma Zenith Textiles" names, though the asker knows of no such firm. */
function cutsAName(read: ReadClause): boolean {
  const spans = spansOf(read);
  const strange = sureAnchors(read).filter((anchor) => anchor.kind === "name" && anchor.match === "unknown");
  return read.parts.some(
    ({ source, span, field }) =>
      source === "anchor" &&
      field.endsWith("_id") &&
      strange.some(({ from, to }) => from === span?.from && !spans.some((one) => covers(one, to - 1))),
  );
}

/** "Do not close it" is no request to close it. */
function defiesABan(read: ReadClause): boolean {
  const opening = read.clause.tokens
    .map(({ plain }) => plain)
    .filter((word) => word !== "please")
    .join(" ");
  return (
    read.request.isChange === true && /^(do not|dont|never|no need to) (?!forget|let me|bill|charge)/.test(opening)
  );
}

/** The "client" of "add a client" is no value of it. */
const keepsItsOwnName = ({ clause, parts, request: { record } }: ReadClause): boolean =>
  parts.some(({ role, source, span }) => {
    const unit = span && role === "set" && source === "text" ? clause.unitAt(span.from) : undefined;
    return unit && unit.to === span?.to && unit.kinds[0] === `record:${recordKey(record?.name ?? "")}`;
  });

export const isAbsurd = (read: ReadClause): boolean =>
  [dropsAPointer, cutsAName, defiesABan, keepsItsOwnName].some((fault) => fault(read));
