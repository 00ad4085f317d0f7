export const KINDS = {
  question: {
    heading: "Saved questions",
    add: "Save a question",
    title: "Title",
    titleHint: "What people type or pick, such as “Monday list”.",
    empty: "None yet. A saved question gives a name, or your own wording, to one that Atlas can answer.",
  },
  word: {
    heading: "Taught words",
    add: "Teach a word",
    title: "Word or phrase",
    titleHint: "As people use it within a message, such as “WS” or “our panel”.",
    empty: "None yet. Teach Atlas that “WS” means “written statement”, and it holds in any message.",
  },
};
