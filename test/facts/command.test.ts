import { expect, test } from 'vitest';
import { parseCommand } from '../../src/facts/command.ts';
import { matchesGlob } from '../../src/facts/paths.ts';

const parse = (line) => parseCommand(line, '/repo');

test.each([
  ['cd api && CI=1 time timeout -k 5 60 uv run --with x python -m pytest -v 2>&1 | head -50', 'pytest -v'],
  ['source .venv/bin/activate; sudo -u ci env A=1 npx -y jest@29 --ci || true', 'jest --ci'],
  ['(cd web && ./node_modules/.bin/vitest run "a b")', 'vitest run a b'],
  [`bash -lc 'cd x && go test ./...'`, 'go test ./...'],
  ['find . -name "*.ts" | xargs -n 50 grep -n todo | sort', 'grep -n todo'],
  ['curl -s localhost | jq .', 'jq .'],
  ['node "/opt/my tools/bin/skim" run -- ls', 'skim run -- ls'],
  ['python3 script.py -m fast', 'python3 script.py -m fast'],
  ["cat <<'EOF' | psql\nselect 1; echo\nEOF", 'psql'],
])('%s is written by %s', (line, writer) => {
  expect(parse(line).writer.argv.join(' ')).toBe(writer);
  expect(parse(line).compound).toBe(false);
});

test.each([
  'grep x f; echo ---; ./other',
  'make && make test',
  'for f in *; do cat $f; done',
  '{ a; b; } | tail',
  'echo "unclosed',
  `${'('.repeat(40)}a; b${' )'.repeat(40)}`,
])('%s has no one writer', (line) => expect(parse(line)).toMatchObject({ compound: true, writer: undefined }));

test.each([
  ['npm test 2>&1 | tail -20', true],
  ['echo a; sed -n 1,9p a; echo b; head -5 b', true],
  ['npm test | tee log', false],
  ['head -5 a; npm test', false],
  ['sed s/a/b/ file', false],
])('%s: narrowed is %s', (line, narrowed) => expect(parse(line).narrowed).toBe(narrowed));

test.each([
  ['cd src && cat a.ts', '/repo/src/a.ts'],
  ['cat -n a.ts', undefined],
  ['cat a.ts b.ts', undefined],
  ['cat *.ts', undefined],
  ['cat a.ts | head -400', undefined],
])('%s prints the whole of %s', (line, file) => expect(parse(line).wholeFile).toBe(file));

test.each([
  ['**/go.mod', '/repo/go.mod', true],
  ['**/go.mod', '/repo/cargo.mod', false],
  ['.claude/**', '/repo/.claude/hooks/a.py', true],
  ['.claude/**', '/elsewhere/.claude/a.py', false],
  ['**/*.md', '/elsewhere/.hidden/NOTES.MD', true],
  ['**/repo/**', '/repo/src/a.ts', false],
  ['./docs/', '/repo/docs/a/b.txt', true],
  ['/repo/src/*.ts', '/repo/src/a.ts', true],
])('glob %s on %s: %s', (glob, path, matches) => expect(matchesGlob('/repo', path, glob)).toBe(matches));

test.each([
  ['grep -rn process.env src', ['src']],
  ['grep -e secret -A 3 a.ts b.ts | head -n 5', ['a.ts', 'b.ts']],
  [`rg -g '!*.md' -t ts todo`, []],
  ['grep -f words.txt -- -odd.ts', ['words.txt', '-odd.ts']],
  ['rg --files docs', ['docs']],
  ['npm test | grep -v README.md', []],
  ['jq -r .key data.json', ['data.json']],
  ['sed -n 1,9p a.ts; awk -F , "{print}" b.csv', ['a.ts', 'b.csv']],
  ['source .env && npm test', []],
  ['cat .env; npm test', ['.env']],
])('%s reads %j', (line, names) => expect(parse(line).paths).toEqual(names.map((name) => `/repo/${name}`)));

test.each([
  [`sed -n '10,20p' a.ts`, [10, 20]],
  ['sed -n 7p a.ts', [7, 7]],
  [`sed -n '7,$p' a.ts`, [7, Number.MAX_SAFE_INTEGER]],
  ['sed -n /a/,/b/p a.ts', undefined],
  ['sed -n 1,9p a.ts | wc', undefined],
])('%s prints the lines %j', (line, range) => expect(parse(line).printed?.range).toEqual(range));
