export const READING_NOTICES = {};
