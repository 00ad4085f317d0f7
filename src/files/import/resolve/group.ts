/** Something by which the members of a group differ. */
export type Facet<Member> = (member: Member) => string;

/** Up to this many are simply looked through. */
export const FEW = 16;

const NONE = new Set<never>();

/** The records that share a key. A large group is indexed further, so that 2,000 namesakes are not compared in pairs. */
export class Group<Member> {
  readonly members = new Set<Member>();
  private indexes: Map<Facet<Member>, Map<string, Set<Member>>> | undefined;

  add(member: Member): void {
    this.members.add(member);
    for (const [facet, index] of this.indexes ?? []) file(index, facet(member), member);
  }

  /** Call it before the member changes. */
  delete(member: Member): void {
    this.members.delete(member);
    for (const [facet, index] of this.indexes ?? []) index.get(facet(member))?.delete(member);
  }

  /** An index is kept for each function, so pass the same one each time. */
  where(facet: Facet<Member>, value: string): ReadonlySet<Member> {
    if (this.members.size <= FEW) return new Set([...this.members].filter((member) => facet(member) === value));
    this.indexes ??= new Map();
    let index = this.indexes.get(facet);
    if (!index) {
      index = new Map();
      this.indexes.set(facet, index);
      for (const member of this.members) file(index, facet(member), member);
    }
    return index.get(value) ?? NONE;
  }
}

function file<Member>(index: Map<string, Set<Member>>, value: string, member: Member): void {
  index.set(value, (index.get(value) ?? new Set<Member>()).add(member));
}

export function first<Member>(
  members: Iterable<Member>,
  test: (member: Member) => boolean = () => true,
): Member | undefined {
  for (const member of members) if (test(member)) return member;
  return undefined;
}
