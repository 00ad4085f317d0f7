import type { Sql } from "sql-template-tag";
import type { AccessChange } from "../access/tables.ts";
import type { OwnSchema } from "../contracts/own.ts";
import type { Schema } from "../schema/schema.ts";
import type { Transaction } from "../store/database.ts";
import type { Run } from "./import/load/run.ts";
import type { Resolver } from "./import/resolve/resolver.ts";
import type { Row } from "./import/source.ts";
import type { Reader } from "./import/values/reader.ts";
import type { Values } from "./tables.ts";

/** Something that a column of a file can hold: one of the table's fields, or what a field is worked out from. */
export interface Input {
  read: Reader;
  /** Its usual headings, separated by commas, the surest first. Its name always matches. */
  headings?: string;
  /** It means something only beside one of these. */
  beside?: string[];
  /** Its headings are used for other things too, so a column whose values it cannot read is not it. */
  isGuess?: boolean;
}

export type Keys = Record<string, (values: Values) => string | null | undefined>;
export type Stager = (row: Row) => Promise<void>;

/** How a new record is seen to be like another. */
export interface Likeness {
  /** Those that `clues` and `judge` read. */
  columns: string[];
  /** SQL for whether the row `e` has a barrier, or is given one by this import. */
  guarded(from: "staged" | "stored"): Sql;
  /** Two records that share one of these keys may be one, for the reason that it stands under. */
  clues(values: Values): Record<string, Values[string] | Values[string][]>;
  /** What is likely is asked about. What is only possible is asked about where the other record has a barrier. */
  judge(
    reason: string,
    added: Values,
    other: { values: Values; stored: boolean; listed: boolean },
  ): "likely" | "possible" | undefined;
}

/** For a table whose records' former names the database remembers. */
export interface IdentityRules {
  called(values: Values): Values[string];
  /** Called once every row is staged. */
  likeness(run: Run): Promise<Likeness>;
}

export interface ExportedFile {
  /** Within the export's folder. */
  path: string;
  bytes: AsyncIterable<Buffer>;
}

/** What is true of one table's files beyond what its declaration says. A table needs none of it. */
export interface TableRules {
  /** In place of the readers that its fields' types give. */
  readers?: Record<string, Reader>;
  inputs?: Record<string, Input>;
  /** A sheet without ids needs one input of each group. By default, one for each field that is required. */
  needs?: string[][];
  /** A sheet that only changes stored records needs no more than one of these. */
  updatedBy?: string[];
  /** For an input that is a date, the input that takes a remark written after it. */
  remarks?: Record<string, string>;
  /** Fills in what the shorthand on a typed row stands for, before the row is staged. */
  spellOut?(resolver: Resolver, row: Row): void | Promise<void>;
  /** What is taken for granted where a sheet has none of these inputs. */
  assumes?: [inputs: string[], assumption: string];
  /** Words in a sheet's name that suggest this table, and do not settle it. */
  hints?: string;
  /** To miss a row would lift a barrier. So any mention of it in a sheet's name counts, and no row is a total. */
  isNeverMissed?: boolean;
  /** What a record can be found by, besides its id. */
  keys?: Keys;
  identity?: IdentityRules;
  /** The fields by which other sheets name one, besides its id and its key. */
  namedBy?: string[];
  /** Begins the ids that are made for it. By default, its first letter. */
  idPrefix?: string;
  /** Fields in which the rows of one record may differ, as the firm's own may. The last row's value is kept. */
  mayVary?: string[];
  /** SQL for whether the stored row `alias` is hidden from the caller, though nothing that it refers to is. */
  hides?(alias: string): string;
  /** Further columns of an export, each with its SQL on the stored row `t`. They must be inputs too. */
  exported?: Record<string, string>;
  /** The files to write beside its sheet. `paths` has each row's exported `file`, by the row's id. */
  exportedFiles?(tx: Transaction, paths: Map<string, string>): AsyncIterable<ExportedFile>;
  /** SQL for the order in which an export lists the stored rows `t`, where that means something. */
  order?: string;
  /** Called once for each import. */
  stager?(resolver: Resolver): Stager;
}

/** How a row says which record of some table it belongs to. */
export interface Reference {
  inputs: Record<string, Input>;
  /** The inputs that can name the record. The rest only tell two of one name apart. */
  naming: string[];
  idIn(resolver: Resolver, row: Row): Promise<Values[string]>;
}

/** All that import, export and sync are told about the records they move. They know none by name. */
export interface FileRules {
  schemaFor(own: OwnSchema): Schema;
  tables: Record<string, TableRules>;
  /** By the column that holds the id. Any other reference is by id, or by the first field of its record's key. */
  references: Record<string, Reference>;
  words: {
    /** Headings that sheets of any kind have, and that are therefore no evidence of which kind one is. */
    common: string;
    /** Finds a heading or a sheet's name that may say who can see a record. It is tested without its spaces. */
    restriction: RegExp;
    /** Finds a heading that speaks of money. */
    money: RegExp;
  };
  /** Reports staged rows that must not be saved. */
  check(run: Run): Promise<void>;
  /** Adjusts the staged rows, while those that are hidden from the uploader are still among them. */
  adjust(run: Run): Promise<void>;
  /** As `check`, once it is settled which of the staged values stand. */
  checkChanges(run: Run): Promise<void>;
  /** The last step before the merge. */
  changeAccess(run: Run): Promise<AccessChange[]>;
  /** After the merge, puts each record that may be another behind that one's barriers. */
  borrowBarriers(run: Run): Promise<AccessChange[]>;
  /** Last of all, notes what someone should know of the records as they now stand. */
  remark(run: Run, today: string): Promise<void>;
}
