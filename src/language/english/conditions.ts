// The small words that tell what a phrase does in its sentence.

/** They join a phrase to the records before it. */
export const JOINS_A_CONDITION =
  "with without where whose in under for against of from by at on which that wala is are was were if unless except";

/** A phrase that they open is nearly always a condition. */
export const OPENS_A_CONDITION = "where whose which that with without except unless only if under during not jisme";
