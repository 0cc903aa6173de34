import type { Language } from '../language.ts';

const name = '(?<owner>(?:[\\w$@]+\\.|["`[][^"`\\]\\n]+["`\\]]\\.)*)(?<name>[\\w$@]+|["`[][^"`\\]\\n]+["`\\]])';
const options =
  '(?:(?:or (?:replace|alter)|unique|temp(?:orary)?|global|unlogged|materialized|foreign|virtual|constraint|recursive|(?:non)?clustered|\\w+ ?= ?\\S+) +)*';
const objects = 'table|view|index|type|domain|sequence|schema|extension|policy|role|aggregate|database|rule';
const create = (kinds: string) =>
  new RegExp(`[ \\t]*create +${options}(?<kind>${kinds})\\s+(?:body +|concurrently +|if not exists +)*${name}`, 'i');

/** Each statement also ends where the next one that is listed starts. */
const statementEnd = /^(?!\s*--).*;\s*(?:--.*)?$|^go\s*$/i;

// No grammar copes with the dialects, least of all with procedural code.
export const sql: Language = {
  name: 'sql',
  extensions: ['sql', 'psql', 'pgsql', 'ddl', 'pks', 'pkb'],
  lines: {
    rules: [
      // A routine's body holds statements of its own.
      [
        'function',
        create('function|procedure|trigger|package'),
        /^(?:end\b(?! +(?:if|loop|case))|[)$\u0001]|[ \t]*(?:language|execute (?:function|procedure)|for each \w+ execute)\b|create\b).*(?:;|\$\$|\/\/)\s*$|^(?:go|\/)\s*$|\$\w*\$ *(?:language.*)?;/i,
      ],
      ['table', create(objects), statementEnd],
      ['alter', new RegExp(`alter +table +(?:only +|if exists +)*${name}`, 'i'), statementEnd],
      ['insert', new RegExp(`insert +(?:\\w+ +){0,2}?into +${name}`, 'i'), statementEnd],
      ['copy', new RegExp(`copy +${name}.* from stdin`, 'i'), /^\\\.$/],
      ['block', /(?<=(?:^|; *|^--.*)\n|(?<![^]))(?<name>(?:with|select|update|delete|merge|do)\b.*)/i, statementEnd],
    ],
    opaque: [/--.*/, /\/\*[^]*?\*\//, /'[^'\n]*'/, /(\$\w*\$)[^]*?(?=\1)\$/],
    leading: /^(?:--|\/\*)/,
  },
  clauses: true,
};
