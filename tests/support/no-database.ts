// What a pure test gets in place of `pg` and PGlite: it may import them, and fails if it uses either.
function refuse(): never {
  throw new Error("This test opens a database, so its file's name must end in .db.test.ts.");
}

const refusing = new Proxy({}, { get: refuse });

export { refusing as default, refusing as PGlite };
