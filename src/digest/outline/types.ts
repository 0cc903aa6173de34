/** A named range of a file: a definition, a test block, a section, a key. */
export interface OutlineSymbol {
  name: string;
  /** Such as `class`. A map prints it before the name, unless it is `function`, `method`, `key` or `block`. */
  kind: string;
  /** 1-based and inclusive, with the comments and decorators directly above. */
  start: number;
  end: number;
  /** What a member defined apart from its type belongs to, with the separator: `Server.`, `Db::`. */
  owner?: string;
  /** One line, quoted from the file, shown in place of the name while there is room. It ends in `…` if it goes on. */
  signature?: string;
  /** A few words that always stay beside the name, such as `[120 items]`. */
  detail?: string;
  /** In file order, within this symbol's range. */
  children?: OutlineSymbol[];
}

export interface Outline {
  language: string;
  lines: number;
  /** What the file is: its opening comment, or for data a summary or sample. May have several lines. */
  about?: string;
  imports?: string[];
  /** In file order. */
  symbols: OutlineSymbol[];
  /** Set if the symbols come from line patterns and not from a parser. */
  byLines?: boolean;
}
