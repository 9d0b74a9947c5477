/** The site's address. Sites under one origin share its storage, so each names its own. */

export const SITE = new URL("../../../", import.meta.url);
export const STORAGE_NAME = `decktop ${SITE.pathname}`;
export const VERSION = new URL("../../", import.meta.url).pathname.slice(SITE.pathname.length, -1);
