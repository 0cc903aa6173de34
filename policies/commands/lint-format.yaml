# Captured from Prettier 3.10, Black 26.5, isort 8.0 and Ruff 0.16.
version: 1
rules:
  - id: prettier
    description: Drops the files that --write left unchanged.
    tool: Bash
    command: [prettier --write, prettier -w]
    orOutput: '^\S+ \d+ms \(unchanged\)$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^\S+ \d+ms \(unchanged\)$', as: unchanged files }
      - general
  - id: ruff-format
    description: Keeps one file's changes, the places of the other files, and syntax errors.
    tool: Bash
    command: [ruff format --check]
    action: digest
    steps:
      - clean
      - group: { lines: '^(?<key>unformatted): ', until: '^(?! |\d+ +[|+-])', places: 1500 }
      - general
  - id: isort
    description: Says the complaint once and lists the other files.
    tool: Bash
    command: [isort]
    action: digest
    steps:
      - clean
      - group: { lines: '^ERROR: (?<file>\S+) Imports are (?<key>incorrectly sorted)', places: 1500 }
      - general
tests:
  - name: prettier --write keeps changed files and a syntax error
    call: { command: npm run format, exitCode: 2, output: ./fixtures/prettier.write.txt }
    expect: { rule: prettier, keeps: [fmt/cart/view.js, 'fmt/ledger/parse.js: SyntaxError'], drops: [schema.js] }
  - name: prettier --check shows what it reports on stderr alone
    call: { command: npx prettier --check ., exitCode: 2, output: ./fixtures/prettier.check.txt }
    settings: { min_chars: 0 }
    expect: { keeps: ['[warn] fmt/cart/view.js', 'fmt/ledger/parse.js: SyntaxError'] }
  - name: ruff format --check names every file and keeps a syntax error
    call: { command: ruff format --check fmt, exitCode: 2, output: ./fixtures/ruff-format.check.txt }
    expect: { rule: ruff-format, keeps: [invalid-syntax, fmt/tax/views.py, 40 files would be reformatted], maxChars: 1600 }
  - name: black keeps the file that it cannot parse
    call: { command: black --check fmt, exitCode: 123, output: ./fixtures/black.check.txt }
    settings: { min_chars: 0 }
    expect: { rule: long-output, keeps: [would reformat, 'fmt/ledger/parse.py: Cannot parse', 40 files would be reformatted] }
  - name: isort names every file
    call: { command: isort --check fmt, exitCode: 1, output: ./fixtures/isort.check.txt }
    expect: { rule: isort, keeps: [Imports are incorrectly sorted, fmt/tax/views.py, fmt/cart/admin.py], maxChars: 1900 }
