# Lists and trees of dependencies. Captured from the versions that the other packages-*.yaml files name; long trees
# have their middle left out. Not run: uv pip list and tree, and of the queries all but npm outdated and explain,
# uv pip compile, cargo tree and go list.
version: 1
rules:
  - id: dependency-tree
    description: Keeps the top level of a whole tree, and every entry below it that has a problem.
    tool: Bash
    command: [npm ls --all, npm list --all, npm ls -a, pnpm ls, pnpm list, yarn list, bun pm ls, cargo tree, uv tree, uv pip tree, poetry show --tree, composer show --tree]
    # Only with options that ask for everything: a package's name, `--invert` or a small depth asks for the branches.
    args: '^(?:(?:ls|list|pm|pip|tree|show|-a|--(?:all|tree|workspace|all-features|prod|dev|locked|frozen|omit=\w+)|--depth[ =](?:\d\d+|Infinity))(?: |$))+$'
    action: digest
    steps:
      - clean
      - drop: { lines: '^[│| ]+(?:[├└]─|[+`|]-[- ])', unless: 'UNMET (?:PEER )?DEP| (?:invalid:|extraneous$)', as: indirect dependencies }
      - fit: { chars: 6000 }

  - id: package-list
    description: Gives installed packages as name and version, with what they share said once.
    tool: Bash
    command: [pip* list, uv pip list, dpkg -l, dpkg --list, apt list]
    action: digest
    steps:
      - clean
      - drop: { lines: '^[-+= ]{20,}$' }
      - group:
          lines:
            - '^(?<file>[\w.-]+) +(?<line>\d\S*) +(?<key>/\S+-packages(?: +\w+)?)$'
            - '^(?<key>ii) +(?<file>[^ :]+)\S* +(?<line>\S+) '
            - '^(?<file>[^ /]+)/\S+ (?<line>\S+) \S+ \[(?<key>installed[\w,]*)\]$'
          places: 6000
      - fit: { chars: 8000 }

  - id: package-query
    description: Folds nothing in an answer where each row matters, and cuts only a very long one.
    tool: Bash
    command:
      [npm ls, npm list, npm outdated, npm explain, npm why, pnpm ls, pnpm list, pnpm outdated, pnpm why, yarn list, yarn outdated, yarn why,
       bun outdated, pip* freeze, uv pip freeze, uv pip compile, uv tree, poetry show, conda list, '*mamba list', pipdeptree, cargo tree,
       composer show, composer outdated, bundle list, bundle outdated, gem list, go list, go mod why, brew list, brew outdated]
    action: digest
    steps:
      - data
      - clean
      - drop: { lines: '^    # (?:via\b|  )', as: lines on what requires each }
      - fit: { chars: 8000 }

tests:
  - name: npm ls keeps direct dependencies and problems
    call: { command: npm ls --all, exitCode: 1, output: ./fixtures/npm-ls.problems.txt }
    expect: { rule: dependency-tree, keeps: [eslint@7.32.0, uuid@3.4.0, 'UNMET DEPENDENCY ms@^2.1.3', 'invalid: body-parser@0.0.1'], drops: [UNMET OPTIONAL], maxChars: 1200 }
  - name: pnpm ls keeps the first two levels
    call: { command: pnpm ls --depth 10, output: ./fixtures/pnpm-ls.txt }
    expect: { rule: dependency-tree, keeps: [express 4.22.3, accepts 1.3.9], drops: [mime-db] }
  - name: yarn list keeps the installed versions
    call: { command: yarn list, output: ./fixtures/yarn-list.txt }
    expect: { rule: dependency-tree, keeps: ['@babel/highlight@7.25.9'], drops: ['chalk@^2.4.2'] }
  - name: bun pm ls keeps the top level
    call: { command: bun pm ls --all, output: ./fixtures/bun-pm-ls.txt }
    expect: { rule: dependency-tree, keeps: [yargs@16.2.0], drops: [color-name@1.1.3] }
  - name: cargo tree keeps direct dependencies
    call: { command: cargo tree, output: ./fixtures/cargo-tree.txt }
    expect: { rule: dependency-tree, keeps: [anchor v1.9.1, lumen v3.16.3], drops: [gale], maxChars: 900 }
  - name: uv tree keeps direct dependencies
    call: { command: uv tree, output: ./fixtures/uv-tree.txt }
    expect: { rule: dependency-tree, keeps: [modern v2.0.0], drops: [gale], maxChars: 900 }
  - name: poetry show keeps the top of its tree
    call: { command: poetry show --tree, output: ./fixtures/poetry-show.txt }
    expect: { rule: dependency-tree, keeps: [anchor 1.9.1, modern 2.0.0], drops: [gale] }
  - name: composer show keeps the top of its tree
    call: { command: composer show --tree, output: ./fixtures/composer-show.txt }
    expect: { rule: dependency-tree, keeps: [kits/raven 4.9.6], maxChars: 500 }
  - name: a tree of one package is left whole
    call: { command: cargo tree -p shop, output: ./fixtures/cargo-tree.txt }
    expect: { rule: package-query, keeps: [gale v0.1.5, koi v4.2.4] }
  - name: npm explain is left whole
    call: { command: npm explain minimatch, output: ./fixtures/npm-explain.txt }
    expect: { rule: package-query, keeps: [from glob-stream@3.1.18, from mocha@8.4.0] }
  - name: npm outdated keeps every row
    call: { command: npm outdated, exitCode: 1, output: ./fixtures/npm-outdated.txt }
    expect: { rule: package-query, keeps: [node_modules/kelp, node_modules/quartz] }
  - name: uv pip compile keeps every pin
    call: { command: uv pip compile requirements.in, output: ./fixtures/uv-compile.txt }
    expect: { rule: package-query, keeps: [kelp==0.19.5, zephyr==2.5.5], drops: ['# via'], maxChars: 1000 }
  - name: go list gives the shape of its JSON
    call: { command: go list -m -json all, output: ./fixtures/go-list.txt }
    expect: { rule: package-query, keeps: [example.com/shop, Version], maxChars: 3500 }
  - name: pip list says the location once
    call: { command: pip list -v, output: ./fixtures/pip-list.txt }
    expect: { rule: package-list, keeps: [.venv/lib/python3.11/site-packages, 'legacy:0.7.4', 'zephyr:2.5.5'], maxChars: 1100 }
  - name: dpkg keeps names and versions
    call: { command: dpkg -l, output: ./fixtures/dpkg-list.txt }
    expect: { rule: package-list, keeps: ['adduser:3.134'], drops: [default icon theme], maxChars: 1900 }
  - name: apt list keeps names and versions
    call: { command: apt list --installed, output: ./fixtures/apt-list.txt }
    expect: { rule: package-list, keeps: ['adwaita-icon-theme:43-1'], maxChars: 2600 }
