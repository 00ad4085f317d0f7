export const isVocabulary = (_word: string): boolean => false;
export const isFunctionWord = (word: string): boolean => ["the", "of", "for", "in", "a"].includes(word);
