/** The part of the library that is used. It ships no types. */
declare module 'gettext-parser' {
  export interface Message {
    msgctxt?: string;
    msgid: string;
    msgid_plural?: string;
    msgstr: string[];
    comments?: { extracted?: string; flag?: string; previous?: string };
  }
  export interface Table {
    charset?: string;
    headers?: Record<string, string>;
    translations: Record<string, Record<string, Message>>;
  }
  export const po: { parse(text: string): Table; compile(table: Table): Buffer };
}
