// Made by tools/messages.py from the .po file.
export default [
];
