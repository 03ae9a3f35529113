export const FINDINGS_NOTICES = {};
