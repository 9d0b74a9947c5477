/** The script of the page that says how to sign in. */

import { keepLink } from "../transport/waiting-link.js";

keepLink();
addEventListener("hashchange", keepLink);
