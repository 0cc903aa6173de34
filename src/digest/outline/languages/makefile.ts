import type { Language } from '../language.ts';

export const makefile: Language = {
  name: 'makefile',
  extensions: ['mk', 'mak', 'make'],
  files: /^(gnu)?makefile([.-]|$)/,
  interpreters: /^make$/,
  lines: {
    rules: [
      ['function', /[ ]*define +(?<name>[^\s=:]+)/, /^\s*endef\b/],
      ['block', /(?<name>ifn?(?:eq|def)\b.*)/, /^endif\b/],
      ['var', /(?:export +|override +)?(?<name>[\w.-]+)[ \t]*(?:[:?+!]|::)?=/, /(?<!\\)$/],
      [
        'target',
        /(?!\.[A-Z_]+ *:)(?<name>(?:[^\s:=#$\u0001]|\$[({][^)}\n]*[)}])(?:[^:=#$\n]|\$[({][^)}\n]*[)}])*)::?(?![=:])/,
      ],
    ],
    opaque: [/^ *define [^]*?(?=^\s*endef\b)/],
    leading: /^#|^\.PHONY/,
    aside: /^(?:ifn?(?:eq|def)|else|endif)\b/,
    imports: /-?include +(\S+)/,
  },
};
