import { type Fields, type Found, maxDepth, scalarOf, type Value } from './value.ts';

export interface Markup {
  isHtml: boolean;
  source: string;
  gaps: Found['gaps'];
}

/** The parser's stack makes its time quadratic in the depth, so a text that leaves more tags open is refused. */
export class TooDeep extends Error {}

/** One HTML page or XML document, unless more than `slack` characters are something else. */
export function findMarkup(text: string, slack: number): Markup | undefined {
  const opening = /^[ \t]*<(?:!doctype (\w+)|\?xml\b|([a-z][\w:.-]*)[\s>])/im.exec(text.slice(0, slack + 200));
  if (!opening) return undefined;
  const isHtml = /<(?:!doctype )?html\b/i.test(text.slice(opening.index, opening.index + 400));
  const root = isHtml ? 'html' : /<([a-z][\w:.-]*)/i.exec(text.slice(opening.index))?.[1];
  const closing = text.toLowerCase().lastIndexOf(`</${root?.toLowerCase()}>`);
  if (closing < 0 && !isHtml) return undefined;
  const end = closing < 0 ? text.lastIndexOf('>') + 1 : closing + root!.length + 3;
  if (opening.index + text.length - end > slack) return undefined;
  const gaps: Found['gaps'] = [
    [0, opening.index],
    [end, text.length],
  ];
  return { isHtml, source: text.slice(opening.index, end), gaps };
}

function addChild(parent: Fields, name: string, child: Value): void {
  const earlier = parent.get(name);
  if (Array.isArray(earlier)) earlier.push(child);
  else parent.set(name, earlier ? [earlier, child] : child);
}

/** XML as data: attributes are `@name`, repeated elements a list, and text beside them `#text`. */
export async function readXml({ source, gaps }: Markup): Promise<Found> {
  const { Parser } = await import('htmlparser2');
  const open = [{ fields: new Map() as Fields, text: '' }];
  new Parser(
    {
      onopentag(_, attributes) {
        const fields = new Map(Object.entries(attributes).map(([name, text]) => [`@${name}`, scalarOf(text)]));
        if (open.push({ fields, text: '' }) > maxDepth) throw new TooDeep();
      },
      ontext: (text) => void (open.at(-1)!.text += text),
      onclosetag(name) {
        const { fields, text } = open.pop()!;
        if (fields.size > 0 && text.trim()) fields.set('#text', scalarOf(text.trim()));
        addChild(open.at(-1)!.fields, name, fields.size > 0 ? fields : scalarOf(text.trim()));
      },
    },
    { xmlMode: true },
  ).end(source);
  return { format: 'XML', documents: [open[0]!.fields], gaps };
}
