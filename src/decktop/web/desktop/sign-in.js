/** Signs the page in: with the token in its address, or with the key that it kept last time. */

import { ask, ServerError, useKey } from "../common/server.js";

const KEY = "decktop.key";

/** Does not return if the browser is refused, and shows how to sign in instead. */
export async function signIn() {
  const address = new URL(location.href);
  const token = address.searchParams.get("token");
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
  useKey(token ?? localStorage.getItem(KEY) ?? "");
  try {
    const key = await ask("POST", "desktop/key");
    useKey(key);
    localStorage.setItem(KEY, key);
  } catch (error) {
    if (!(error instanceof ServerError && error.status === 401)) throw error;
    location.replace("sign-in.html");
    await new Promise(() => {});
  }
}
