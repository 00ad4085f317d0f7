/** All of a reply but what is new each time: its ids and its clock times. */
export const comparable = (reply) =>
  JSON.stringify(reply, null, 1).replace(
    /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\d[T ]\d\d:[\d:.+Z]+/g,
    "",
  );
