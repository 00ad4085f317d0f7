export const MAX_MESSAGE_LENGTH = 2000;
export const PAGE_SIZE = 25;
export const MAX_PAGE_SIZE = 200;
export const CONVERSATIONS_A_PAGE = 100;
export const MAX_GROUPS = 100;
export const MAX_CHOICES = 10;
/** Of objects and lists in a request, and of the dotted parts of a parameter's name. */
export const MAX_NESTING = 32;
