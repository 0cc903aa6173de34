import { plural } from '../../facts/text.ts';
import { looksLikeError } from '../general/signals.ts';
import { clip } from '../listing/text.ts';
import { TooDeep } from './markup.ts';

interface Block {
  text: string;
  /** Lower is shown first. */
  rank: number;
}

const ranks = { title: 0, alert: 1, heading: 2, error: 3, text: 4, aside: 5 };
const unseen = /^(script|style|svg|template|iframe)$/;
const inline =
  /^(a|abbr|b|bdi|cite|code|em|font|i|img|kbd|mark|q|s|samp|small|span|strong|su[bp]|t[dh]|time|tt|u|var|wbr)$/;
const maxOpenTags = 1000;

function rankOf(name: string, { class: names = '', id = '', role = '' }: Record<string, string>, outer: number) {
  if (name === 'title') return ranks.title;
  if (/^(nav|footer|aside|select)$/.test(name) || role === 'navigation') return ranks.aside;
  const alerts = /(?:^|[\s_-])(?:error|alert|exception|danger)/i.test(`${names} ${id} ${role}`);
  if (alerts && !/^(html|body|main)$/.test(name)) return ranks.alert;
  if (name === 'a' && outer === ranks.text) return ranks.aside;
  return /^h[1-6]$/.test(name) && outer >= ranks.text ? ranks.heading : outer;
}

async function read(source: string) {
  const { Parser } = await import('htmlparser2');
  const blocks: Block[] = [];
  const open = [{ rank: ranks.text, hidden: false, prefix: '' }];
  let [text, tags, best] = ['', 0, ranks.aside];
  const flush = () => {
    const words = text.replace(/\s+/g, ' ').trim();
    const rank = best === ranks.text && words.length < 300 && looksLikeError(words) ? ranks.error : best;
    if (words) blocks.push({ text: open.at(-1)!.prefix + words, rank });
    [text, best] = ['', ranks.aside];
  };
  new Parser({
    onopentag(name, attributes) {
      if (!inline.test(name)) flush();
      else if (/^t[dh]$/.test(name) && text.trim()) text += ' | ';
      const outer = open.at(-1)!;
      const prefix = /^(title|h[1-6])$/.test(name) ? `${name}: ` : outer.prefix;
      open.push({ rank: rankOf(name, attributes, outer.rank), hidden: outer.hidden || unseen.test(name), prefix });
      if (open.length > maxOpenTags) throw new TooDeep();
      tags++;
    },
    ontext(more) {
      const { hidden, rank } = open.at(-1)!;
      if (hidden) return;
      text += more;
      if (more.trim()) best = Math.min(best, rank);
    },
    onclosetag(name) {
      if (!inline.test(name)) flush();
      if (open.length > 1) open.pop();
    },
  }).end(source);
  flush();
  // On a long page, runs of single words are menus that do not say so.
  if (blocks.length > 100)
    for (const block of blocks) if (block.rank === ranks.text && block.text.length < 25) block.rank = ranks.aside;
  return { blocks, tags };
}

/** The text of an HTML page in its own order, chosen by rank: title, alerts, headings, errors, then the rest. */
export async function pageOf(source: string, chars: number): Promise<string[]> {
  const { blocks, tags } = await read(source);
  const rows = [`HTML text [… ${plural(tags, 'tag')}, with scripts and styles]`];
  const markChars = 24;
  const shown = new Map<number, string>();
  const seen = new Set<string>();
  const spent = new Map<number, number>();
  let room = chars - rows[0]!.length - markChars;
  for (const index of [...blocks.keys()].sort((a, b) => blocks[a]!.rank - blocks[b]!.rank)) {
    const { text, rank } = blocks[index]!;
    const row = clip(text, Math.max(300, Math.floor(chars / Math.min(blocks.length, 8))));
    const cost = row.length + 1 + markChars * (1 - +shown.has(index - 1) - +shown.has(index + 1));
    const own = (spent.get(rank) ?? 0) + cost;
    // No one kind of text crowds out the kinds after it.
    if (
      cost > room ||
      (rank === ranks.aside && own > chars / 4) ||
      (rank < ranks.text && (own > chars * 0.4 || seen.has(text)))
    )
      continue;
    room -= cost;
    spent.set(rank, own);
    seen.add(text);
    shown.set(index, row);
  }
  for (let index = 0, cut = 0; index <= blocks.length; index++) {
    const row = shown.get(index);
    if (cut > 0 && (row || index === blocks.length)) rows.push(`[… ${plural(cut, 'text block')}]`);
    if (row) rows.push(row);
    cut = row ? 0 : cut + 1;
  }
  return rows;
}
