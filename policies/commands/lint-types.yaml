# Captured from TypeScript 5.9, mypy 1.20 and Pyright 1.1. Not run: vue-tsc, tsgo, dmypy, basedpyright.
# The names in a type error are what the reader needs, so errors group only when their first lines are the same,
# or when their code always has the same cure.
version: 1
rules:
  - id: tsc
    description: Keeps each distinct error and the places of its repeats.
    tool: Bash
    command: [tsc, vue-tsc, tsgo]
    orOutput: '^\S+(?:\(\d+,\d+\):|:\d+:\d+ -) error TS\d+: '
    action: digest
    steps:
      - clean
      - drop: { lines: '^ +~+$', as: underlines }
      - group: { lines: '^(?<file>\S+?)[(:](?<line>\d+)[,:]\d+(?:\):| -) error (?<key>TS(?:70(?:06|31)|6133|6196)): ', until: &next '^(?!  |\d+ |$)', places: 600 }
      - group: { lines: '^(?<file>\S+?)[(:](?<line>\d+)[,:]\d+(?:\):| -) error (?<key>TS\d+: .*)', until: *next, places: 600 }
      - general
  - id: mypy
    description: Keeps each distinct error and the places of its repeats.
    tool: Bash
    command: [mypy, dmypy]
    orOutput: '^Found \d+ errors? in \d+ files? \((?:checked|errors prevented) '
    action: digest
    steps:
      - clean
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+)(?::\d+)?: error: .*\[(?<key>no-untyped-def|no-untyped-call|type-arg|unused-ignore)\]$', indented: true, places: 600 }
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+)(?::\d+)?: (?:error|note): (?<key>.*)', indented: true, places: 600 }
      - general
  - id: pyright
    description: Keeps each distinct error and the places of its repeats.
    tool: Bash
    command: [pyright, basedpyright]
    orOutput: '^\d+ errors?, \d+ warnings?, \d+ (?:informations?|notes?)'
    action: digest
    steps:
      - clean
      - drop: { lines: '^/\S+\.pyi?$', as: file headings }
      - group: { lines: '^  (?<file>[^\s:]+):(?<line>\d+):\d+ - (?<key>.*)', indented: true, places: 600 }
      - general
tests:
  - name: tsc keeps each distinct error with its explanation
    call: { command: npx tsc --noEmit, exitCode: 2, output: ./fixtures/tsc.failed.txt }
    expect:
      rule: tsc
      keeps: ["Property 'weight'", "Property 'price'", "Cannot find module './shipping'", "Types of property 'id' are incompatible", "type 'boolean'", 'ts/tax.ts:3,6,9']
      maxChars: 1600
  - name: tsc --pretty is recognised behind npm
    call: { command: npm run typecheck, exitCode: 2, output: ./fixtures/tsc.pretty.txt }
    expect: { rule: tsc, keeps: ["Property 'weight'", "Cannot find name 'entry'", 'ts/tax.ts:3,6,9', Found 54 errors in 8 files], maxChars: 2600 }
  - name: mypy keeps each distinct error
    call: { command: uv run mypy --strict typed, exitCode: 1, output: ./fixtures/mypy.failed.txt }
    expect: { rule: mypy, keeps: ['"yamlish"', Name "journal" is not defined, '[arg-type]', 'typed/cart.py:5,9', Found 37 errors], maxChars: 1600 }
  - name: pyright keeps each distinct error
    call: { command: npx pyright, exitCode: 1, output: ./fixtures/pyright.failed.txt }
    expect: { rule: pyright, keeps: ['"journal" is not defined', reportArgumentType, 'typed/stock.py:5,9', 20 errors], maxChars: 1600 }
