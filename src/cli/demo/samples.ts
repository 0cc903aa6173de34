// Made-up inputs for `skim demo` and for the doctor's round trip.
const nouns = ['invoice', 'refund', 'coupon', 'shipment', 'account', 'payout', 'tax', 'cart'];
const verbs = ['create', 'validate', 'update', 'archive', 'export', 'reconcile'];

export const failure = 'AssertionError: expected 107.9 to equal 108';

/** A test run of an in-house runner, with one failure in the middle. */
export function testRun(): string {
  const passed = (n: number) => `[worker ${n % 4}] ok ${nouns[n % 8]}/${verbs[n % 6]} case ${n} (${(n * 37) % 90} ms)`;
  const lines = Array.from({ length: 399 }, (_, index) => passed(index + 1));
  lines.splice(212, 0, '[worker 1] FAILED tax/rounds half up', `  ${failure}`, '    at roundTax (src/tax.ts:41:11)');
  return ['running 400 tests with 4 workers', ...lines, '399 passed, 1 failed in 18.2 s', ''].join('\n');
}

const title = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

const method = (
  verb: string,
  noun: string,
): string => `  async ${verb}(id: string, actor: Actor): Promise<${title(noun)}> {
    const ${noun} = await this.store.load<${title(noun)}>('${noun}', id);
    if (!${noun}) {
      throw new NotFound(\`there is no ${noun} with the id \${id}\`);
    }
    if (!actor.permissions.includes('${noun}:${verb}')) {
      throw new Forbidden(\`\${actor.name} may not ${verb} this ${noun}\`);
    }
    const next = { ...${noun}, lastAction: '${verb}', revision: ${noun}.revision + 1 };
    await this.store.save('${noun}', id, next);
    await this.store.audit({ actor: actor.name, action: '${verb}', subject: id });
    return next;
  }
`;

export function sourceFile(): string {
  const services = nouns.map(
    (noun) =>
      `export class ${title(noun)}Service {\n  constructor(private store: Store) {}\n\n${verbs.map((verb) => method(verb, noun)).join('\n')}}\n`,
  );
  const imports = `import { Forbidden, NotFound } from './errors';\nimport type { Actor, Store, ${nouns.map(title).join(', ')} } from './model';\n`;
  return [`// The services of a small shop.\n${imports}`, ...services].join('\n');
}
