# Captured from Vite 7.3, webpack 5.114, esbuild 0.28, Rollup 4.71, tsup 8.5 and Next.js 15.5.
version: 1
rules:
  - id: vite-build
    description: Drops the list of small assets, and keeps large ones, warnings and errors.
    tool: Bash
    command: [vite build]
    orOutput: '^vite v\d\S* building '
    action: digest
    steps:
      - clean
      - drop: { lines: '^\S+ +\d{1,2}\.\d+ kB(?: │ .*)?$', examples: 1, as: more assets under 100 kB }
      - drop: { lines: '^(?:transforming|rendering chunks|computing gzip size)(?: \(.*|\.\.\.)$', as: progress lines }
      - general
  - id: webpack
    description: Drops the lists of modules and small assets and the resolver's trace, and keeps warnings and errors.
    tool: Bash
    command: [webpack, webpack-cli]
    orOutput: '^webpack \d[\d.]* compiled '
    action: digest
    steps:
      - clean
      - drop:
          lines: '^ *(?:asset \S+ \d|(?:runtime|orphan|cacheable|javascript|asset) modules \d|modules by |\.{1,2}/\S+ .*\[built\]|\+ \d+ (?:modules?|assets?)$)'
          unless: '\[(?:big|\d+ (?:errors?|warnings?))\]'
          as: lines of modules and assets
      - drop: { lines: "^resolve '", until: '^(?!  )', as: lines of the resolver's trace }
      - general
  - id: tsup
    description: Drops the list of files written.
    tool: Bash
    command: [tsup]
    orOutput: '^CLI tsup v\d'
    action: digest
    steps:
      - clean
      - drop: { lines: '^(?:ESM|CJS|DTS|IIFE) \S+ +[\d.]+ K?B$', examples: 1, as: more files under 1 MB }
      - general
  - id: esbuild
    description: Keeps one warning of each kind and the places of the rest, and every error.
    tool: Bash
    command: [esbuild]
    orOutput: '^▲ \[WARNING\] '
    action: digest
    steps:
      - clean
      - group: { lines: '^▲ \[WARNING\] .*\[(?<key>[a-z-]+)\]$', indented: true, places: 600 }
      - general
  - id: next-build
    description: Drops progress and most of the table of routes.
    tool: Bash
    command: [next build]
    orOutput: '^Route \((?:app|pages)\)'
    action: digest
    steps:
      - clean
      - drop: { lines: '^ +Generating static pages .*\(\d+/\d+\)', as: progress lines }
      - drop: { lines: '^[┌├└] [○●ƒλ◐] /', examples: 5, as: more routes }
      - general
tests:
  - name: vite build behind npm keeps the large chunk and the warning
    call: { command: npm run build, exitCode: 0, output: ./fixtures/vite.built.txt }
    expect: { rule: vite-build, keeps: [706.00 kB, larger than 500 kB, built in], drops: [cart-edit], maxChars: 900 }
  - name: webpack keeps the warning and the error
    call: { command: npx webpack, exitCode: 1, output: ./fixtures/webpack.failed.txt }
    expect:
      rule: webpack
      keeps: ["export 'missing'", "Can't resolve './shipping.js'", './src/broken.js 3:0-23', 1 error and 1 warning]
      drops: [cart-list.js, valid alias configuration]
  - name: tsup keeps the verdict of each format
    call: { command: npm run build, exitCode: 0, output: ./fixtures/tsup.built.txt }
    expect: { rule: tsup, keeps: [ESM ⚡️ Build success, CJS ⚡️ Build success], drops: [tax-edit.mjs] }
  - name: esbuild keeps the error after many warnings
    call: { command: npx esbuild src/warn.js --bundle, exitCode: 1, output: ./fixtures/esbuild.failed.txt }
    expect: { rule: esbuild, keeps: [Duplicate key "id", Could not resolve "./shipping.js", 'src/warn.js:13', 12 warnings and 1 error], maxChars: 1500 }
  - name: rollup keeps each kind of warning
    call: { command: npx rollup -c, exitCode: 0, output: ./fixtures/rollup.warned.txt }
    expect: { rule: long-output, keeps: [has been rewritten, Unresolved dependencies, Circular dependencies, Missing global variable, created out/r.js], maxChars: 3500 }
  - name: next build keeps its verdict and the shared size
    call: { command: npx next build, exitCode: 0, output: ./fixtures/next.built.txt }
    expect: { rule: next-build, keeps: [Compiled successfully, First Load JS shared by all], maxChars: 2000 }
