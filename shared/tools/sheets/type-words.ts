/** The words in which games' sheets give a column's type. */

export const NUMBER_TYPE =
  /^(u?(int|long|short|byte)\d*|integer|float\d*|double|decimal|number|num|[uif](8|16|32|64)|整数|数字|浮点数?|数値)[?!]?(#.*)?$/i;
export const TEXT_TYPE = /^(string|str|text|字符串|文本|文字列)[?!]?(#.*)?$/i;
const OTHER_TYPE =
  /^((bool|boolean|enum|date|datetime|time|json|object|any|list|array|map|dict|vector\d|布尔)\??|[\w.]+(\[\d*\])+|(list|array|map|dict|set|enum|ref)[<([,:#].*|\((list|array|map|set)#.*)$/i;

export const isType = (text: string): boolean =>
  NUMBER_TYPE.test(text) || TEXT_TYPE.test(text) || OTHER_TYPE.test(text);
