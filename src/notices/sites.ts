export const SITE_NOTICES = {};
