# Captured from Ruff 0.16, Flake8 7.3, Pylint 4.0, Bandit 1.9 and pre-commit 4.7. Not run: prek.
version: 1
rules:
  - id: pylint
    description: Keeps one message of each code and the places of the rest, and every error.
    tool: Bash
    command: [pylint]
    orOutput: '^\*{13} Module \S+$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^\*{13} Module ', as: module headings }
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+):\d+: (?<key>R0801): ', through: '\(duplicate-code\)$', examples: 2 }
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+):\d+: (?!R0801)(?<key>[CRW]\d{4}): ', places: 600 }
      - keep: { lines: '^[^\s:]+:\d+:\d+: [CRW]\d{4}: ' }
      - general
  - id: bandit
    description: Keeps one issue of each test and the places of the rest.
    tool: Bash
    command: [bandit]
    action: digest
    steps:
      - clean
      - drop: { lines: ['^\[main\]\tINFO\t', '^   (?:CWE|More Info): '], as: lines of setup and links }
      - group: { lines: '^>> Issue: \[(?<key>B\d+):', through: '^-{50}$', unless: '^[^ \d>-]', places: 600 }
      - general
  - id: pre-commit
    description: Drops the hooks that passed or had no files.
    tool: Bash
    command: [pre-commit run, prek run]
    orOutput: '^- hook id: \S+$'
    action: digest
    steps:
      - clean
      - drop: { lines: '\.{3}(?:Passed|\(no files to check\)Skipped)$', as: hooks that passed or had no files }
      - general
tests:
  - name: ruff keeps one of each code and the undefined name
    call: { command: ruff check lint, exitCode: 1, output: ./fixtures/ruff.failed.txt }
    expect: { rule: long-output, keeps: [Undefined name `journal`, 'lint/ledger.py:12', E711, F841, 'lint/tax.py:1,2', Found 65 errors], maxChars: 2300 }
  - name: ruff's concise format behind make keeps the undefined name
    call: { command: make lint, exitCode: 2, output: ./fixtures/ruff.concise.txt }
    expect: { rule: long-output, keeps: [Undefined name `journal`, 'lint/tax.py:1,2', Found 65 errors], maxChars: 1400 }
  - name: flake8 keeps one of each code, to the last line
    call: { command: python -m flake8 lint, exitCode: 1, output: ./fixtures/flake8.failed.txt }
    expect: { rule: long-output, keeps: ["undefined name 'journal'", E231, 'lint/tax.py:1,2'], maxChars: 1900 }
  - name: pre-commit keeps the hook that failed
    call: { command: pre-commit run --all-files, exitCode: 1, output: ./fixtures/pre-commit.failed.txt }
    expect: { rule: pre-commit, keeps: ['hook id: flake8', Failed, "undefined name 'journal'"], drops: [check coupon files] }
  - name: pylint keeps the error among conventions
    call: { command: pylint lint, exitCode: 30, output: ./fixtures/pylint.failed.txt }
    expect: { rule: pylint, keeps: ["Undefined variable 'journal'", eval-used, duplicate-code, 'lint/tax.py:1,2', rated at 0.00/10], maxChars: 3000 }
  - name: bandit keeps the one issue of medium severity
    call: { command: bandit -r ., exitCode: 1, output: ./fixtures/bandit.failed.txt }
    expect: { rule: bandit, keeps: [B101, 'lint/tax.py:12:4', eval(x), 'Medium: 1'], maxChars: 1600 }
