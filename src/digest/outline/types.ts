/** A named range of a file: a definition, a test block, a section, a key. */
export interface OutlineSymbol {
  name: string;
  /** Such as `class`. A map prints it before the name, unless it goes without saying, as `function` does. */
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
  /** Set if line patterns stood in for a parser, in all or part of the file. */
  byLines?: boolean;
  /** Set for a data file. */
  data?: boolean;
}

/** What a reader finds in a file. */
export type Contents = Omit<Outline, 'language' | 'lines'>;

/** A symbol as an extractor meets it, before nesting. */
export interface Found extends Omit<OutlineSymbol, 'children'> {
  /** The line that has the name. */
  at: number;
  /** The first line of the comments and decorators above `start`. */
  lead?: number;
  /** Offsets in the text, which tell apart symbols that share a line. */
  from: number;
  to: number;
  /** The parser met an error inside, so the range may be wrong. */
  unsure?: boolean;
}

export interface Findings {
  found: Found[];
  imports: string[];
}
