/** Runs before a page's own scripts, and stands between a desktop and its transport. */

{
  const WITHIN_MS = 45_000;
  const marker = () => document.querySelector("script[src$='desktop/too-old.js']");
  let asked = [];
  const replaced = [];

  /** Gives the transport's own `request`, once the desktop has started. */
  const started = new Promise((resolve) => {
    addEventListener("DOMContentLoaded", async () => {
      if (!marker()) return;
      // A failure to start is the page's to report.
      await import(document.querySelector("script[src$='main.js']").src).catch(() => {});
      const { transport } = await hook.load("transport/transport.js");
      const { request } = transport;
      transport.request = (...sent) => pass(request, ...sent);
      resolve(request);
    });
  });

  async function pass(request, method, path, body, signal) {
    if (window.unanswered?.test(path)) return Response.json({});
    const entry = { path };
    asked.push(entry);
    const answer = hook.holding && path.includes(hook.holding) && (await hold(signal));
    if (answer) return Response.json(answer);
    const response = await request(method, path, body, signal);
    entry.isAnswered = true;
    return response;
  }

  function hold(signal) {
    if (hook.answers.length) {
      hook.answers.push(hook.answers[0]);
      return hook.answers.shift();
    }
    return new Promise((release, reject) => {
      hook.held.push(release);
      signal?.addEventListener("abort", () => {
        hook.held = hook.held.filter((each) => each !== release);
        reject(signal.reason);
      });
    });
  }

  const hook = {
    holding: "",
    answers: [],
    held: [],
    find: (part) => asked.filter(({ path }) => path.includes(part)),

    /** Imports one of the page's modules, by its path in `web/`. */
    load: (path) => import(new URL(`../${path}`, marker().src)),

    forget() {
      [asked, hook.held, hook.answers, hook.holding] = [[], [], [], ""];
      for (const [owner, name, method] of replaced.splice(0)) owner[name] = method;
    },

    /** Has the page take a date and time for the present. */
    pretend(now) {
      replaced.unshift([window, "Date", Date]);
      window.Date = class extends Date {
        constructor(...given) {
          super(...(given.length ? given : [now]));
        }
      };
    },

    /** Gives a list, which the arguments of each call of a method will join. */
    spy(owner, name) {
      const [method, calls] = [owner[name], []];
      replaced.unshift([owner, name, method]);
      owner[name] = function (...given) {
        calls.push(given);
        return method.apply(this, given);
      };
      return calls;
    },

    async until(isSo) {
      for (const end = performance.now() + WITHIN_MS; !isSo(); ) {
        if (performance.now() > end) throw new Error("The request never came.");
        await new Promise((resume) => setTimeout(resume, 20));
      }
    },

    /** Sends a request of the test's. Both bodies are in Base64. */
    async send(method, path, type, body) {
      const bytes = Uint8Array.from(atob(body), (letter) => letter.charCodeAt(0));
      const response = await (await started)(method, path, new Blob([bytes], { type }));
      const content = new Uint8Array(await response.arrayBuffer());
      const letters = Array.from(content, (byte) => String.fromCharCode(byte));
      return [response.status, [...response.headers], btoa(letters.join(""))];
    },
  };
  window.hook = hook;
}
