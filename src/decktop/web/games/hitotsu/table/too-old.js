import { canRunTable } from "../../../common/browsers.js";

/** Why the table cannot run in this browser, or nothing if it can. */
export const TABLE_FAULT = canRunTable
  ? ""
  : "This browser is too old for Hitotsu, which needs Safari or iOS 16.4, Chrome or Edge 111, " +
    "Firefox 121, or later.";
