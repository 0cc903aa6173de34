# Captured from npm 11.19, pnpm 9.15, Yarn 1.22 and Bun 1.5. Deprecations and advisories came from a local registry.
# Not run: npm publish, and the forms that update or remove packages. Yarn 2 and later have no fixture.
version: 1
rules:
  - id: npm-install
    description: Drops requests that succeeded and node-gyp's settings, and lists deprecated packages by name.
    tool: Bash
    command: [npm install, npm i, npm ci, npm add, npm update, npm uninstall, npm rebuild, npm dedupe]
    action: digest
    steps:
      - clean
      - drop: { lines: '^npm http (?:cache |fetch [A-Z]+ [23]\d\d )', as: requests }
      - drop: { lines: '^npm (?:verb|sill|timing|info)', unless: 'stack|code: [1-9]', as: log lines }
      - drop: { lines: '^(?:npm (?:error|ERR!) )?gyp (?:info|http) ', as: log lines }
      - group: { lines: '^npm (?:warn|WARN) (?<key>deprecated) (?<file>\S+):', places: 600 }
      - keep: { lines: '^(?:added|removed|changed|up to date)\b|^\d+ .*vulnerabilit' }
      - general

  - id: npm-audit
    description: Drops install paths, and past a budget keeps critical and high findings first.
    tool: Bash
    command: [npm audit]
    output: '^# npm audit report'
    action: digest
    steps:
      - clean
      - drop: { lines: '^ *node_modules/', as: install paths }
      - keep: { lines: '^Severity: (?:critical|high)', before: 1, after: 1 }
      - keep: { lines: '^\d+ .*vulnerabilit' }
      - fit: { chars: 6000 }

  - id: npm-pack
    description: Names the files of a tarball on one line and keeps its details.
    tool: Bash
    command: [npm pack, npm publish]
    action: digest
    steps:
      - clean
      - group: { lines: '^npm (?<key>notice) [\d.]+ ?[kMG]?B +(?<file>\S+)$', places: 2500 }
      - keep: { lines: '^npm notice (?:=== )?Tarball Details', after: 9 }
      - general

  - id: pnpm-install
    description: Drops progress, and lists deprecated and added packages by name.
    tool: Bash
    command: [pnpm install, pnpm i, pnpm add, pnpm update, pnpm up, pnpm remove, bun install, bun i, bun add, bun update]
    action: digest
    steps:
      - clean
      - drop: { lines: ['^Progress: resolved ', '^[+-]+$', '^Downloading \S+: '], as: progress lines }
      - group: { lines: '^\sWARN\s+(?<key>deprecated) (?<file>\S+):', places: 600 }
      - group: { lines: '^(?<key>[+-]) (?<file>\S+)(?: (?<line>\d\S*))?', places: 1200 }
      - general

  - id: yarn-install
    description: Drops progress and the list of indirect dependencies.
    tool: Bash
    command: [yarn]
    output: '^yarn (?:install|add|upgrade|remove) v|^➤ YN0000: ┌ Resolution step'
    action: digest
    steps:
      - clean
      - drop: { lines: ['^\[\d/\d\] ', '^➤ YN0000: [┌└]', '^➤ YN0013: '], as: progress lines }
      - drop: { lines: '^info All dependencies', through: '^└─ ', as: lines of indirect dependencies }
      - group: { lines: '^(?<key>warning) (?:\S+ > )*(?<file>\S+@\d\S*): ', places: 600 }
      - general

tests:
  - name: npm ci keeps the total and the scripts that were not allowed
    call: { command: npm ci --loglevel verbose, output: ./fixtures/npm-ci.verbose.txt }
    expect: { rule: npm-install, keeps: [added 655 packages, 'esbuild@0.19.12 (postinstall'], drops: [GET 200], maxChars: 800 }
  - name: npm install names deprecated packages and counts vulnerabilities
    call: { command: npm install, output: ./fixtures/npm-install.deprecated.txt }
    expect: { rule: npm-install, keeps: [zephyr@1.0.0, '14 vulnerabilities (4 low, 5 moderate, 4 high, 1 critical)'], maxChars: 1000 }
  - name: npm install keeps the compiler's error from a native build
    call: { command: npm install ./fast-hash-1.0.0.tgz, exitCode: 1, output: ./fixtures/npm-install.gyp.txt }
    expect: { rule: npm-install, keeps: [node_modules/fast-hash, 'xxhash_missing.h: No such file'], drops: [spawn args] }
  - name: npm audit keeps every package and its fix
    call: { command: npm audit, exitCode: 1, output: ./fixtures/npm-audit.txt }
    expect: { rule: npm-audit, keeps: ['Severity: critical', No fix available, 'anchor@2.0.0, which is a breaking change', 14 vulnerabilities] }
  - name: npm pack keeps names and totals
    call: { command: npm pack --dry-run, output: ./fixtures/npm-pack.txt }
    expect: { rule: npm-pack, keeps: [_arrayEvery.js, 'total files: 1049', 'package size: 310.2 kB'], maxChars: 3200 }
  - name: pnpm install keeps the versions that it chose
    call: { command: pnpm install, output: ./fixtures/pnpm-install.txt }
    expect: { rule: pnpm-install, keeps: ['Packages: +40', 'garnet:1.0.0', Done in], drops: ['Progress:'], maxChars: 1400 }
  - name: bun install keeps the script that it blocked
    call: { command: bun install, output: ./fixtures/bun-install.txt }
    settings: { min_chars: 0 }
    expect: { rule: pnpm-install, keeps: [express@4.22.3, 584 packages installed, Blocked 1 postinstall] }
  - name: yarn add keeps the direct dependency
    call: { command: yarn add chalk@4 webpack@4, output: ./fixtures/yarn-add.txt }
    expect: { rule: yarn-install, keeps: [Saved 117 new dependencies, webpack@4.47.0], drops: [worker-farm], maxChars: 500 }
  - name: a bare yarn is an install
    call: { command: yarn, output: ./fixtures/yarn-install.txt }
    settings: { min_chars: 0 }
    expect: { rule: yarn-install, keeps: [zephyr@1.0.0, Saved lockfile], maxChars: 800 }
