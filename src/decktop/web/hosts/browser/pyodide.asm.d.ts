/** The site's builder copies this module from Pyodide. */
export default function createPyodideModule(settings: object): Promise<unknown>;
