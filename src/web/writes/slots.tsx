import type { ReactNode } from "react";
import type { Proposal } from "../../contracts/proposal.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../records/record-type.ts";

/** In the Dock, under a reply that proposes a write. */
export const ProposalCard = (_: { proposal: Proposal }): ReactNode => null;

/** In the Dock, in the row of small buttons under every reply. */
export const AnswerFeedback = (_: { turnId: string }): ReactNode => null;

/** In the header of a client's or a matter's page. */
export const RecordActions = (_: { record: RecordType; row: Row }): ReactNode => null;

/** In the last cell of each row of a table of records. */
export const RowActions = (_: { record: RecordType; row: Row }): ReactNode => null;

/** In the header of a list, and of a panel of related records, where `parent` is the record whose page it is. */
export const ListActions = (_: { record: RecordType; parent?: { record: RecordType; row: Row } }): ReactNode => null;
