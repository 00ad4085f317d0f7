/** Gives each name the next number, the first time that it is met. */
export class Numbering extends Map<string, number> {
  of(name: string): number {
    return this.get(name) ?? this.set(name, this.size).size - 1;
  }
}
