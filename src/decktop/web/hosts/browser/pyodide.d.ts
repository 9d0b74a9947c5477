/** The site's builder copies this module from Pyodide. */
export function loadPyodide(options: object): Promise<unknown>;
