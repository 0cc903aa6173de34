import type { Source } from './source.ts';
import type { Contents, OutlineSymbol } from './types.ts';

/**
 * The way from one syntax node to another, as steps with spaces between. `a, b` tries `a`, then `b`.
 *
 * `name` is a field, `name*` that field as often as it goes, `0` the first named child, `..` the parent, `+` and `-` the
 * siblings and `.` the node itself. `:x|y` after a step demands one of those types; alone, it finds such a child.
 */
export type Path = string;

/** When a syntax node is a symbol, and what it is called. */
export interface NodeRule {
  /** A `function` directly inside a type becomes a `method`. */
  kind: string;
  /** Where the file itself spells out the kind. */
  kindAt?: Path;
  /** The field `name` by default. A node without a name is no symbol. */
  name?: Path;
  /** The name runs on to the end of this node. */
  nameThrough?: Path;
  /** The name is this pattern's first group. */
  namePart?: RegExp;
  /** The name may start with its owner: `Db::open`, `M.open`. */
  qualified?: boolean;
  owner?: Path;
  has?: Path;
  /** The text at this path must match. */
  where?: [Path, RegExp];
  /** Not inside a function or a test. */
  global?: boolean;
  /** The range runs on to the end of this node, if there is one. */
  through?: Path;
  /** The way to a list, whose length is shown. */
  items?: Path;
}

/**
 * Text that starts a symbol, matched from the start of a line. The pattern has a group `name`, and may have `kind`,
 * `owner`, `detail` and `level` (the longer, the deeper).
 */
export type LineRule = [kind: string, pattern: RegExp, ends?: Ending];

/**
 * Where a symbol ends: with its indentation (the default), before the `next` such symbol that is no deeper,
 * or on the first line that matches.
 */
export type Ending = 'indent' | 'next' | RegExp;

export interface LineSyntax {
  /** Of several rules that match on one line, the first wins. */
  rules: LineRule[];
  /**
   * Comments and strings. Where one spans lines, nothing after its first line is a symbol.
   * Write its inside as `[^]*?`, and use a numbered group in one pattern at most.
   */
  opaque?: RegExp[];
  /** What to take out of names. */
  omit?: RegExp;
  /** A line that belongs to the symbol below it. */
  leading?: RegExp;
  /** A line whose indentation means nothing: a label, a preprocessor line. */
  aside?: RegExp;
  /** The first group names an import. */
  imports?: RegExp;
}

export interface Language {
  name: string;
  /** In lower case, without the dot. */
  extensions: string[];
  /** Tried on the file's name in lower case. */
  files?: RegExp;
  /** Tried on the program that a shebang names. */
  interpreters?: RegExp;
  /** For an extension that several languages share: what only this one's files hold. */
  tell?: { extensions: string[]; pattern: RegExp };
  /** A file in dist/grammars. Without one, `lines` is all there is. */
  grammar?: string;
  /** Text that only trips the grammar, and is blanked out before parsing. Needs the `g` flag. */
  unparsed?: RegExp;
  /** By node type; a string is a kind. Of several rules, the first that fits wins. */
  symbols?: Record<string, string | NodeRule | NodeRule[]>;
  /** By node type, the way to what is imported. */
  imports?: Record<string, Path | Pick<NodeRule, 'name' | 'namePart' | 'where'>>;
  /** Node types, besides comments, that belong to the symbol below them. */
  leading?: string[];
  /** Node types whose range a symbol takes if it is the only one inside: `export …`, `template <…> …`. */
  wrappers?: string[];
  /** Neighbours with one name are clauses of one function. */
  clauses?: boolean;
  /** By node type, the way to text in another language, and that language's extension. */
  embeds?: Record<string, [Path, string]>;
  /** For what the grammar cannot parse. By default, the keywords that most languages share. */
  lines?: LineSyntax;
  /** Is often minified. */
  minifies?: boolean;
  /** Holds data or styles, of which a map gives the shape and not every name. */
  data?: boolean;
  /** What the file is, in place of its opening comment. */
  summary?: (symbols: OutlineSymbol[], rows: string[]) => string;
  /** For a format that is not made of definitions: reads it in place of a grammar and line patterns. */
  read?: (source: Source) => Contents | undefined;
}
