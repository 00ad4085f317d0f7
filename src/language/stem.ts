/** The start that a word shares with its plural and its other forms. It is for matching by prefix, not for reading. */
export function stem(word: string): string {
  if (!/^[a-z]{4,}$/.test(word)) return word;
  const root = word.replace(/(ies|(?<=ss|sh|ch|x)es|(?<![su])s|(?<=.{4})(ing|ed)|(?<=.{3})y)$/, "");
  return root.length < 3 ? word : root;
}
