# Captured from ESLint 9.39, Stylelint 16.26, Oxlint 1.100, Biome 2.6 and markdownlint-cli2 0.22.
# Not run: eslint_d, markdownlint-cli.
version: 1
rules:
  - id: eslint
    description: Keeps one message of each rule and the places of the rest; errors keep several.
    tool: Bash
    command: [eslint, eslint_d, stylelint]
    orOutput: '^[✖⚠] \d+ problems? \(\d+ errors?, \d+ warnings?\)$'
    action: digest
    steps:
      - clean
      - group: { lines: '^ +(?<line>\d+):\d+ +(?:warning|⚠) .*  (?<key>[\w@/-]+)$', heading: &file '^(?:[A-Z]:)?[^\s:]+\.\w+$', places: 400 }
      - group: { lines: '^ +(?<line>\d+):\d+ +(?:error|✖) .*  (?<key>[\w@/-]+)$', heading: *file, examples: 3, places: 600 }
      # What is left of each rule comes before any list of places.
      - keep: { lines: ['^ +\d+:\d+ .*  [\w@/-]+$', *file] }
      - general
  - id: oxlint
    description: Keeps one report of each rule and the places of the rest.
    tool: Bash
    command: [oxlint]
    orOutput: '^Finished in \S+ on \d+ files? with \d+ rules '
    action: digest
    steps:
      - clean
      - group: { lines: '^  [!x×⚠] (?<key>[\w-]+\([\w/-]+\)): ', until: '^(?! )', places: 600 }
      - keep: { lines: '^  [!x×⚠] [\w-]+\(', after: 1 }
      - general
  - id: biome
    description: Keeps one report of each rule and the places of the rest.
    tool: Bash
    command: [biome check, biome lint, biome ci]
    orOutput: '^\S+:\d+:\d+ (?:lint|assist)/\S+ .*━$'
    action: digest
    steps:
      - clean
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+):\d+ (?<key>(?:lint|assist)/\S+) ', indented: true, places: 600 }
      - drop: { lines: '^ +\d+ +\d+ │', as: unchanged lines of fixes }
      # The general step would take the headings, which name no severity, for repeats.
      - fit: { chars: 6000 }
  - id: markdownlint
    description: Keeps one message of each rule and the places of the rest.
    tool: Bash
    command: [markdownlint, markdownlint-cli2]
    action: digest
    steps:
      - clean
      - group: { lines: '^(?<file>[^\s:]+):(?<line>\d+)(?::\d+)? (?:error |warning )?(?<key>MD\d+)/', places: 600 }
      - keep: { lines: ' MD\d+/' }
      - general
tests:
  - name: eslint behind npm keeps each error among a hundred warnings
    call: { command: npm run lint, exitCode: 1, output: ./fixtures/eslint.failed.txt }
    expect:
      rule: eslint
      keeps: ["'journal' is not defined", no-debugger, "Duplicate key 'a'", "src/refund.js\n", eqeqeq, 'src/tax.js:2,8,14', '103 problems (3 errors, 100 warnings)']
      drops: [leftTax0]
      maxChars: 2600
  - name: eslint names every rule when their places do not all fit
    call:
      command: npx eslint .
      exitCode: 1
      repeat: 30
      output: |
        /home/dev/app/packages/storefront/src/components/checkout/cart/Step{n}.tsx
          4:3  warning  Unexpected form number {n}  shop/rule-{n}

        /home/dev/app/packages/storefront/src/components/checkout/coupon/Step{n}.tsx
          4:3  warning  Unexpected form number {n}  shop/rule-{n}

        /home/dev/app/packages/storefront/src/components/checkout/invoice/Step{n}.tsx
          4:3  warning  Unexpected form number {n}  shop/rule-{n}

        /home/dev/app/packages/storefront/src/components/checkout/ledger/Step{n}.tsx
          4:3  warning  Unexpected form number {n}  shop/rule-{n}

        /home/dev/app/packages/storefront/src/components/checkout/order/Step{n}.tsx
          4:3  warning  Unexpected form number {n}  shop/rule-{n}
    expect: { rule: eslint, keeps: [form number 2, form number 15, form number 22, form number 29] }
  - name: stylelint keeps the rare problem
    call: { command: npx stylelint '**/*.css', exitCode: 2, output: ./fixtures/stylelint.failed.txt }
    expect: { rule: eslint, keeps: [unknown property "colr", color-hex-length, 'css/tax.css:1,2,3', 98 problems], maxChars: 2600 }
  - name: oxlint keeps each rule
    call: { command: npx oxlint, exitCode: 0, output: ./fixtures/oxlint.failed.txt }
    expect: { rule: oxlint, keeps: [no-dupe-keys, 'src/ledger.js:20', 'src/tax.js:1,4', Found 28 warnings], maxChars: 1700 }
  - name: biome keeps each rule and says that it left some out
    call: { command: npx biome lint src, exitCode: 1, output: ./fixtures/biome.failed.txt }
    expect: { rule: biome, keeps: [noDebugger, noDuplicateObjectKeys, 'src/ledger.js:3,9,15', 'Diagnostics not shown: 6', Found 10 errors] }
  - name: markdownlint keeps the rare problem
    call: { command: npx markdownlint-cli2 'docs/*.md', exitCode: 1, output: ./fixtures/markdownlint.failed.txt }
    expect: { rule: markdownlint, keeps: ['#nowhere', MD013, 'docs/tax.md:3,5', 57 error(s)], maxChars: 1200 }
