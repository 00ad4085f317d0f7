/** The page on which the person who asked can confirm a proposal. */
export const proposalPath = (id: string): string => `/proposals/${id}`;
