/** Says so if the guest's page cannot run. It loads by itself, as the rest may not even parse. */

import { plainNotice } from "../../../common/browsers.js";
import { TABLE_FAULT } from "../table/too-old.js";

const main = document.getElementById("main");
if (TABLE_FAULT && main) main.appendChild(plainNotice(`${TABLE_FAULT} Try another device.`));
