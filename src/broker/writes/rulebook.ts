import type { OperationName, OperationOf, ShorthandName } from "../../contracts/operation.ts";
import type { Session } from "../session.ts";
import type { Change, Values } from "./change.ts";
import type { StoredProposal } from "./store.ts";

/** What holds for one record type beyond its declaration. A type needs none of this in order to be written. */
export interface Rules {
  /** Values that follow from those being written, as a task's day from its being done. */
  follow?(values: Values, session: Session): Values | undefined;
  /** What is wrong with any of the values that a person sets, by field. `row` is the record as they would leave it. */
  problems?(values: Values, row: Values): Record<string, string> | undefined;
  /**
   * Throws if a record may not be left so. It runs on proposing, on confirming and on undoing. `earlier` are the card's
   * changes that come before it and are not yet written.
   */
  check?(change: Change, session: Session, earlier: Change[]): void | Promise<void>;
  /** The values of a change's `provisional` fields. They are final on confirming, when no other write is under way. */
  assign?(change: Change, session: Session, when: { isFinal: boolean; earlier: Change[] }): Promise<Values>;
  /** What to do with one that cannot be removed. */
  insteadOfRemoving?: string;
}

export type Shorthands<Name extends ShorthandName = ShorthandName> = {
  [One in Name]: (session: Session, operation: OperationOf<One>) => Promise<Change[]>;
};

/** Something else that a card could do, which its asker may take or leave. */
export interface Offer {
  id: string;
  label: string;
  /** What the card is then called, if that changes. */
  operation?: OperationName;
  /** All that the card would then hold. */
  changes(): Promise<Change[]>;
}

/** What was looked into before a change: what needs care, and what does not. */
export interface Review {
  warnings: string[];
  checks: string[];
}

/** All that writing is told about the records it serves. */
export interface Rulebook {
  shorthands: Shorthands;
  titles: Record<ShorthandName, string>;
  /** By record type. */
  rules: Record<string, Rules>;
  warnings(session: Session, proposal: StoredProposal): Promise<string[]>;
  offers(session: Session, proposal: StoredProposal): Promise<Offer[]>;
  review(session: Session, changes: Change[]): Promise<Review>;
}
