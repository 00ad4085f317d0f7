import { USERS } from "../../../access/tables.ts";
import type { DefinedRole } from "../../../contracts/admin.ts";
import type { OwnSchema } from "../../../contracts/own.ts";
import type { FileRules, Input, Reference, TableRules } from "../../rules.ts";
import { type Column, named, type Table, tablesOf } from "../../tables.ts";
import { referenceFor } from "../resolve/references.ts";
import { userRules } from "../resolve/users.ts";
import { readerFor } from "../values/field.ts";
import { type Headings, headingsOf } from "./headings.ts";

/** What the files of one table can say. */
export interface Shape {
  name: string;
  table: Table;
  rules: TableRules;
  inputs: Record<string, Input>;
  /** By the column that each one fills. */
  references: Record<string, Reference>;
  /** A sheet without ids needs one input of each group. */
  needs: string[][];
  headings: Headings;
}

/** What one firm's files can say: its schema, hidden fields and types included, under the rules of its practice. */
export class Vocabulary {
  readonly tables: Table[];
  readonly shapes: Shape[];

  constructor(
    readonly rules: FileRules,
    readonly own: OwnSchema,
    private readonly roles: DefinedRole[] = [],
  ) {
    this.tables = tablesOf(rules.schemaFor(own));
    this.shapes = this.tables.map((table) => this.shapeOf(table));
  }

  shape(name: string): Shape {
    return named(this.shapes, name);
  }

  table(name: string): Table {
    return named(this.tables, name);
  }

  with(own: OwnSchema): Vocabulary {
    return own === this.own ? this : new Vocabulary(this.rules, own, this.roles);
  }

  private shapeOf(table: Table): Shape {
    const rules =
      table.name === USERS.name ? userRules(this.roles.map(({ name }) => name)) : (this.rules.tables[table.name] ?? {});
    const references: Record<string, Reference> = {};
    const inputs: Record<string, Input> = {};
    for (const column of table.columns) {
      const { name, refers } = column;
      const reference =
        refers && (this.rules.references[name] ?? referenceFor(column, this.table(refers), table.isLink));
      if (reference) references[name] = reference;
      Object.assign(inputs, reference ? reference.inputs : { [name]: inputOf(table, column, rules) });
    }
    Object.assign(inputs, rules.inputs);
    const needed = table.columns.filter(({ name, field }) => field.required && name !== "id");
    const needs = rules.needs ?? needed.map(({ name }) => references[name]?.naming ?? [name]);
    return { name: table.name, table, rules, inputs, references, needs, headings: headingsOf(table, inputs) };
  }
}

function inputOf(table: Table, column: Column, rules: TableRules): Input {
  const { name, field, nullable } = column;
  return {
    read: rules.readers?.[name] ?? readerFor(column),
    headings: name === "id" ? `${table.singular} id` : field.headings,
    isGuess: nullable && field.type === "option",
  };
}
